"""The words of the table, each brought to the English word that the entries use. Model-written.

A line gives that word, then what may be said for it. Endings need not be listed: stems are compared.
"""

ENGLISH_WORDS = """
dice: die, d6, dices
player: people, person
white dice: bonus die, bonus dice, extra die, extra dice, fourth die, 4th die, additional die, additional dice
neutral dice: blocking dice, blocker dice, dummy dice, spare dice, ghost dice, non player dice
neutral: dummy, ghost, bot, npc, phantom
colour: color, colored, coloured
token: chit, chip, plus two, plus 2, plus twos, bonus chip, bonus token, modifier token
good: resource, cube, material, commodity, stuff, ware, supplies
gold: coin, money, cash
wood: lumber, timber, log
stone: rock, brick, ore
vp: victory point, point, pts, pt, vps, score, prestige
advisor: adviser, counselor, counsellor, councillor, courtier, character, spot, slot, space
envoy: emissary, messenger, ambassador, herald, purple, pawn, meeple, envoys
soldier: troop, army, armies, men, warrior, knight, unit, mercs, fighter, defender, militia, garrison
enemy: monster, invader, invasion, baddie, bad guy, foe, attacker, horde, raider, threat, creature
enemy: villain, beast
battle: fight, fought, combat, war
strength: tough, combat value, combat strength, strong, stronger, attack value, defence value, defense value
strongest: biggest, largest
defence: defense, defend, protect
build: built, construct, construction, erect, structure, house, put up
rebuild: rebuilt, repair, reconstruct, build again, build it again, build back, restore
destroy: destruction, burn, burnt, raze, wreck, demolish, smash, knock down, knocked down, ruin, torn down
destroy: knock over, flatten, torch, sack, trash, pillage
lose: steal, stole, lost, loss, defeat, loser, beaten, fail
win: won, winner, victory, victorious, victor, beat
tie: tied, tying, equal, level, drew even
tie: a draw, drawn battle, stalemate, dead heat, neck and neck, even with, dead even, all square, joint
tie break: tiebreak, tiebreaker, tie breaker
place: put, stick, drop on, assign, influence, placement, visit, allocate
free: freebie, gratis
taken: locked, occupied, claimed, block, took, full, grabbed, nabbed, snagged, snatched, hog
reroll: re roll, roll again, mulligan, rethrow, roll over, redo, throw again, another try, second try
roll: throw, threw, thrown, toss
total: sum, pip, add up to
turn order: play order, player order, initiative, order of play
first player: start player, starting player
go first: goes first, start first, play first, plays first, place first, pick first, is first
go: goes, went
start: begin, beginning, began
end: finish, final, endgame
year: round
autumn: fall
buy: bought, purchase, hire, recruit, enlist
cost: exchange rate, going rate
cost: price, expensive, how much is, how much does, how much do, how much for, how much are
pay: paid, spend, spent, afford
keep: kept, carry, carried, save, hoard, stockpile, retain, hold, store, stay, persist, accumulate
expire: go away, goes away, time out, lapse, go back, goes back, give back, give it back, return
limit: max, maximum, cap, at most, how often, how many times, unlimited
two: twice, double, 2x, multiple, several, more than one, more than once, second
alone: by itself, on its own, solo, by themselves, on their own, standalone
together: combine, combination, combo, stack, along with
swap: trade, exchange, convert, barter
peek: look at, spy, scout, preview, peak, sneak, peep, glance
negative: below zero, below 0, minus, under zero, less than zero, less than 0, in the red, debt
zero: 0
3: three
4: four
5: five
6: six
7: seven
8: eight
9: nine
10: ten
11: eleven
12: twelve
13: thirteen
14: fourteen
15: fifteen
16: sixteen
17: seventeen
18: eighteen
reveal: flip, turn over, uncover, turn the card
two player: 2 player, 2p, 2 people
behind: trailing, last place
fewest: least, fewer, lowest number of
lowest: smallest, lower, low
highest: higher, high
must: have to, has to, forced, mandatory, compulsory, required, obliged, obligatory, got to
optional: refuse, decline, opt out, voluntary
leftover: left over, unused, remaining, spare, unspent, unplaced
run out: ran out, runs out, running out
supply: bank, pool, reserve
hide: hidden, conceal, secret
reward: gift, payout, loot, prize, income
penalty: punishment, downside, drawback, hurt, malus, consequence
power: effect, ability, perk, special
same: identical, alike, matching, duplicate
choose: chose, chosen, choice, pick, select, decide
opponent: other player, others, rival, someone, somebody, another player, other people, friend
everyone: everybody, all players, each player, every player, all of us
nobody: no one, noone, none of us
immediately: as soon as, right away, straight away, at once, instantly, now, just
setup: set up
destiny: event, fate
governor: leader, role
bid: auction
edition: version, printing
module: expansion, addon, add on
discount: cheaper, cost less, reduce, reduction, rebate
calculate: work out, compute, figure out, determine, calc
forget: forgot, forgotten
see: saw, seen
give: gave, given, provide, grant, yield
get: got, receive, gain, earn, take, collect
not: no, cant, cannot, dont, doesnt, didnt, wont, isnt, never, without
many: much
against: vs, versus
bad: awful, terrible, rubbish, lousy, horrible, crap, crappy
tell: blab, announce, disclose
long: length, duration
opponent: brother, sister, wife, husband, dad, mom, mum, son, daughter, girlfriend, boyfriend, buddy, mate
"""

GERMAN_WORDS = """
dice: Würfel, Spielerwürfel
white dice: Bonuswürfel, Zusatzwürfel, Extrawürfel
white: weiß
neutral: neutral, Dummy
colour: Farbe, farbig
token: Marker, Plättchen, Chip, Plusmarker, plus zwei, plus 2, Zweier
soldier token: Soldatenmarker, Soldatenplättchen, Armeemarker
good: Ware, Rohstoff, Ressource, Güter, Klötzchen, Material
gold: Gold, Geld
wood: Holz, Hölzer
stone: Stein
vp: Siegpunkt, Punkt, SP, Wertung
advisor: Berater, Feld
rank: Rang, Nummer
envoy: Gesandter, Bote, Pöppel
king: König
soldier: Soldat, Truppe, Armee, Heer, Ritter
reinforcement: Verstärkung, Verstärkungstruppen
enemy: Feind, Monster, Angreifer, Feindkarte, Gegnerkarte
battle: Kampf, Schlacht, kämpfen, Angriff
strength: Kampfstärke, stark, Kampfwert, Kampfkraft
defence: Verteidigung, verteidigen, Schutz
build: bauen, baut, gebaut, Gebäude, errichten, errichtet, Haus
rebuild: wiederaufbauen, wieder aufbauen, neu bauen, wieder bauen
destroy: zerstören, zerstört, kaputt, abreißen, abgerissen, abgebrannt
lose: verlieren, verliert, verloren, Niederlage, besiegt
win: gewinnen, gewinnt, gewonnen, Sieg, siegreich, Gewinner
tie: Gleichstand, unentschieden, Patt, gleichauf, Remis, gleich viele, gleich stark, punktgleich
place: setzen, setzt, einsetzen, legen, legt, gelegt, beeinflussen, platzieren, gesetzt
taken: besetzt, belegt, blockiert, blockieren
reroll: neu würfeln, nochmal würfeln, neu werfen, nachwürfeln, Neuwurf, noch einmal würfeln
roll: gewürfelt, würfelt, werfen, wirft, Wurf, geworfen
same dice: Pasch, Drilling
total: Summe, Augenzahl, Augensumme, Gesamtergebnis, Ergebnis
turn order: Spielerreihenfolge, Zugreihenfolge, Spielreihenfolge
order: Reihenfolge
go first: Startspieler, fängt, anfangen, zuerst
start: Anfang, Beginn, beginnt, Start
end: Ende, endet, Schluss
game end: Spielende
game: Spiel, Partie
player: Spieler
two player: zu zweit, Zweierspiel
year: Jahr, Runde
season: Jahreszeit, Ertragsphase, Saison
spring: Frühling, Frühjahr
summer: Sommer
autumn: Herbst
winter: Winter
phase: Phase
turn: Zug
row: Reihe, Zeile
column: Spalte
card: Karte
buy: kaufen, kauft, rekrutieren, anwerben, anheuern
cost: kosten, kostet, Preis, teuer
pay: zahlen, bezahlen, ausgeben, abgeben
keep: behalten, aufheben, sparen, bleiben, mitnehmen, sammeln, lagern, horten
expire: verfallen, verfällt, zurückgeben
limit: Limit, maximal, Maximum, höchstens, Obergrenze, wie oft
two: zwei, zweimal, doppelt, mehrmals, mehrfach
alone: allein, einzeln
together: zusammen, kombinieren, gleichzeitig
swap: tauschen, umtauschen, eintauschen
peek: ansehen, anschauen, angucken, spicken, schauen, gucken
negative: negativ, Minus, unter null
zero: null
3: drei
4: vier
5: fünf
death: stirbt, Tod, tot
reveal: aufdecken, aufgedeckt, umdrehen
fewest: wenigsten
most: meisten
lowest: niedrig, niedrigste, kleinste
highest: höchste, höher, größte
must: muss, müssen, Pflicht
optional: freiwillig, ablehnen, verzichten
leftover: übrig, restlich, ungenutzt
run out: ausgegangen, ausgehen, leer, ist alle
supply: Vorrat, Bank
hide: geheim, verstecken, verdeckt
reward: Belohnung, Ertrag
penalty: Strafe, Nachteil, Malus, Abzug
power: Effekt, Fähigkeit, Sonderfähigkeit
same: gleich, derselbe, dieselbe, denselben, demselben, selben
choose: wählen, aussuchen, auswählen, Wahl
opponent: Mitspieler, anderen Spieler, Gegner, jemand
everyone: jeder, alle Spieler
all: alle
more: mehr
nobody: niemand, keiner
immediately: sofort, direkt
setup: Aufbau, Vorbereitung, Spiel aufbauen, das Spiel auf
destiny: Schicksal, Schicksalskarte, Ereigniskarte
governor: Statthalter, Gouverneur, Charakter
bid: bieten, versteigern, Auktion
edition: Edition, Auflage, Ausgabe, Version
module: Modul, Erweiterung
scenario: Szenario
tile: Beraterplättchen
strip: Streifen, Gebäudestreifen
discount: Rabatt, billiger, günstiger
calculate: berechnen, ausrechnen
forget: vergessen
pass: passen, gepasst, aussetzen
skip: überspringen, auslassen
split: aufteilen, verteilen
show: zeigen, zeigt
other: andere
help: helfen, hilft
count: zählen, zählt
next: nächste
last: letzte
first: erste
against: gegen
before: vor, bevor, vorher
after: nach, danach
use: nutzen, benutzen, verwenden
give: geben, gibt, bringt, bringen
get: bekommen, bekommt, kriegen, kriegt, erhalten, erhält, nehmen
not: nicht, kein, ohne, nichts
many: viel
who: wer
when: wann
which: welche
"""

# These say nothing about the matter.
ENGLISH_FILLERS = """
a about actually again allowed also am an and any anything anyway are as at be because been being but by can
could did do does doing each else even ever every exactly explain for from guy had happen happens has have
having he her here hey him his how i id if ill im in instead into is it its ive legal let like may me mean
means might my of off ok okay on one or our out please possible quick really rule rules say says shall she
should so some something still such than that the their them then there these they thing this those though to
too try up us very wait want was way we well were what whats where while whole whose why will with work works
would yet you your
anyone anybody apply argue believe claims correct exist fine idea kind know
okey pretty question remember said sort suppose supposed sure thanks think thinks thought true
understand wants whether wonder wondering yes
"""

GERMAN_FILLERS = """
aber als also am an auch auf aus bei beim bin bis bitte da damit dann darf das dass dem den denn der des die
dies diese dieser dieses doch du durch dürfen eigentlich ein eine einem einen einer eines er erlaubt es etwas
falls funktioniert für geht genau habe haben hat ich ihn ihr im in ist kann können machen macht mal man mein
meine meinem meinen meiner mich mir mit noch nur ob oder passiert pro regel regeln schon sein sich sie sind
so soll um und uns vom von war was wenn werden wie wieder wir wird wo wurde zu zum zur
bedeutet brauche brauchen einfach einmal frage gar gilt hier hin ja jetzt meint richtig sagt seine stimmt
nun trotzdem unser warum weil will wirklich woher überhaupt
"""

# These colour a question, but cannot carry one. They are given as the entries' words.
FAINT_WORDS = """
who when which many not get give use go all only more own turn play game card need count after before already
make other last next both first over back down new player opponent must immediately see
"""
