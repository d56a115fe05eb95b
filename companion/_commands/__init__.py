"""The subcommands of `kingsburg`, each a module with `run(args)` that is imported only when called."""
