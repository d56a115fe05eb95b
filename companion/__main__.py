from companion._cli import main

main()
