"""The matters that each entry settles, in a player's words. Model-written; searched, never shown."""

IN_ENGLISH = {
    "topic-set-up": (
        "set up; set up the game; starting goods; what do we start with; who starts the game; start "
        "player first year; how many players; player count; prepare the enemy deck; how many enemy cards "
        "in the deck; initial turn order; what is in the box; six players; play solo; minimum players; "
        "first turn order random; who goes first in the first year; do we start with goods; starting "
        "points"
    ),
    "rule-year": (
        "how many years; how long is the game; order of the phases; sequence of play; when does the game "
        "end; how many phases; how many seasons; what comes next; how to play; game overview; round "
        "structure; number of turns; how long does a game take; what is after spring; summary of the "
        "rules"
    ),
    "rule-kings-aid": (
        "phase 1; who gets the white die; fewest buildings bonus; start of the year; free good first "
        "year; tie for fewest buildings; catch up for the last player; white die in spring; how long do I "
        "keep the king's white die; tie for the white die; poorest player; who is behind gets help; "
        "king's white die all year; everyone takes a good; least buildings get what"
    ),
    "topic-season": (
        "steps of a season; what is a productive season; order within a season; is winter a productive "
        "season; what do I do on my turn"
    ),
    "topic-spring": "phase 2",
    "rule-kings-reward": (
        "phase 3; most buildings point; tie for most buildings; bonus after spring; who has built the "
        "most; same number of buildings who gets the point; leader in buildings; point for most buildings "
        "when tied"
    ),
    "topic-summer": "phase 4; end of summer",
    "rule-envoy": (
        "phase 5; who gets the envoy; envoy tie; how long can I keep the envoy; envoy expire; envoy own "
        "advisor; double build; build two buildings with the envoy; share an advisor; use the envoy "
        "twice; both envoy powers; envoy same row; keep the envoy for next year; when can I use the "
        "envoy; nobody gets the envoy; envoy on a taken advisor; envoy both get the reward; unused envoy; "
        "envoy tie break; lose the envoy"
    ),
    "topic-autumn": "phase 6; end of autumn",
    "topic-year-end": (
        "what happens after winter; what resets each year; what carries over to next year; end of the year"
    ),
    "rule-neutral-dice": (
        "two player rules; two players; blocking dice same total; dummy player; blocked advisors with two "
        "players; unused colour dice; blocking dice doubles; envoy on blocking dice; 1v1; two player "
        "game changes; head to head; only two of us; neutral dice with three players; neutral dice every "
        "season"
    ),
    "rule-winning": (
        "who wins the game; how to win the game; final scoring; tiebreaker; tie at the end of the game; "
        "same score at the end; end game points; leftover goods worth points; goal of the game; shared "
        "victory; tied on points; how is the winner decided; both have the same points who wins; what "
        "counts at the end of the game; tie after year 5; leftover tokens at the end"
    ),
    "topic-score-track": (
        "negative points; score below zero; past 59; more than 60 points; score track wraps; how do I get "
        "points; lose points at zero; maximum score; lap the score track; run off the end of the track; "
        "not enough points to lose"
    ),
    "topic-goods": (
        "what are goods; supply runs out; no cubes left; limit on goods; hand limit; keep goods between "
        "years; are tokens goods; which colour is which good; is gold a good; store goods; bank is empty; "
        "too many goods; discard goods; any good of my choice; two goods the same or different; keep "
        "goods over winter"
    ),
    "topic-trading": (
        "trade with other players; give goods to another player; swap goods with the bank; lend or borrow "
        "goods; exchange goods two for one; pay with a different good; gold as a wild good; make deals; "
        "give an opponent a good; give an opponent wood; give an opponent stone; give an opponent gold; "
        "swap wood for stone; swap gold for wood; buy goods; sell goods; negotiate"
    ),
    "topic-open-information": (
        "hide my goods; are goods public; keep dice secret; see the other players' dice; hidden "
        "information; is the score secret; look at an opponent's dice; look at an opponent's goods"
    ),
    "rule-rolling": (
        "how many dice do I roll; roll at the same time; when do we roll; does everyone roll; start of a "
        "season roll"
    ),
    "topic-rerolls": (
        "can I reroll; bad roll; order of rerolls; reroll twice; keep the old roll; who rerolls first; "
        "reroll before turn order; several reroll buildings; reroll white dice; reroll is worse; must I "
        "keep the reroll; reroll a reroll; does a reroll change the turn order"
    ),
    "rule-turn-order": (
        "who goes first; lowest or highest goes first; same dice total; tie for turn order; both rolled "
        "the same; white die counts for turn order; token counts for turn order; clockwise; who is last; "
        "tied roll; when does the order change; two players roll the same number who goes first; who "
        "picks first; low roll goes first; how is the turn order decided; roll tie break; who is the "
        "first player; who places first"
    ),
    "rule-placing": (
        "place dice; exact total; put dice on a lower advisor; overpay with a higher total; split dice "
        "between advisors; how many advisors in a season; all dice on one advisor; add dice together; "
        "place two groups at once; add a die later; single die on an advisor; how many dice on an "
        "advisor; use all three dice on one advisor; how do I influence an advisor; total higher than the "
        "advisor; combine dice; waste pips; one advisor each turn; use part of a die; move dice after "
        "placing; place on two advisors"
    ),
    "topic-taken": (
        "advisor already taken; occupied advisor; someone is already there; two players on the same "
        "advisor; same advisor twice; block an opponent on purpose; deliberately block; bump or kick dice "
        "off; same spot; advisor already claimed; place on an advisor who already has dice; visit the "
        "same advisor again; opponent took my advisor; both want the same advisor; share an advisor "
        "without the envoy; advisor is gone; my own advisor again"
    ),
    "topic-passing": (
        "pass; come back after passing; must I place all dice; leftover dice; cannot place my last die; "
        "skip my turn; no free advisor; save a die for next season; forced to place; wait and place "
        "later; die left and nowhere to go; cannot place; all my advisors are taken; use all my dice; "
        "pass and still build; no legal move; stuck with a die"
    ),
    "rule-white-dice": (
        "white die alone; white die by itself; two white dice; how many white dice; white die with a "
        "token; only the white die left; how do I get a white die; white die without a coloured die; "
        "white die counts in my total; maximum white dice; keep the white die"
    ),
    "rule-tokens": (
        "two tokens in one season; how many tokens can I use; stack tokens; token limit; keep tokens; "
        "token alone without a die; token as plus one; token expire; how do I get tokens; token in "
        "battle; token subtract; save tokens for next year; token on an advisor with no die; token on "
        "every advisor; two tokens on one advisor; plus 4; unused tokens at the end of the year; token "
        "once a season; what does the token do; token goes back after use; are tokens worth points"
    ),
    "topic-combining": (
        "market and token together; envoy and token together; market and envoy together; combine modifiers"
    ),
    "rule-advisor-rewards": (
        "when do I get the reward; when do advisors pay; collect goods immediately; order of rewards; "
        "resolve advisors; use a token in the season I get it; take dice back; slash between rewards; "
        "spend goods the season I get them; build with goods I just got; which advisor pays first; get "
        "both sides of a reward"
    ),
    "topic-who-gives": (
        "which advisor gives gold; which advisor gives wood; which advisor gives stone; which advisor "
        "gives soldiers; which advisor gives points; which advisor gives tokens; where do I get stone; "
        "where do I get gold; where do I get wood; list of advisors"
    ),
    "rule-building": (
        "how many buildings in a season; build twice; build two buildings; must I build; when do I build; "
        "same building twice; two players build the same building; when do buildings score; out of "
        "building markers; sell a building; build in winter; who builds first; keep the earlier "
        "building's power; maximum number of buildings; two players both own one; everyone can own the "
        "same building; two players own the same building; how do I build; one building each turn; can I "
        "pass on building; pay for a building; build more than one; replace a building"
    ),
    "topic-row-order": (
        "skip a building; build in order; left to right; prerequisite; need the one before; start a new "
        "row; finish a row first; build any row; top to bottom; build column two directly; jump ahead in "
        "a row; go straight to the last building; build out of order; must I start in the first column; "
        "which building can I build next; build the second without the first"
    ),
    "rule-powers": (
        "use a building the season I build it; when does a new building start working; order of effects; "
        "effects at the same time; are building effects optional; how often can I use a building; "
        "building works immediately; forgot to use a power; mandatory effects; use a building right after "
        "building it; use a power twice; same turn I built it"
    ),
    "rule-recruiting": (
        "phase 7; soldier cost; buy soldiers; how many soldiers can I buy; same or different goods for a "
        "soldier; recruit after seeing the enemy; when can I recruit; pay soldiers with tokens; who "
        "recruits first; buy soldiers after the king's die; how do I get more soldiers before winter; "
        "soldier price; recruit in spring; mix goods for soldiers; must I recruit; last chance to buy "
        "soldiers"
    ),
    "topic-soldiers": (
        "keep soldiers next year; soldiers reset; maximum soldiers; soldier track ends; more than 9 "
        "soldiers; how do I get soldiers; leftover soldiers; do soldiers stay between seasons; building "
        "bonus on the soldier track; lose soldiers after the battle; do soldiers die; soldiers go home; "
        "spend soldiers; soldiers worth points; soldiers after winning"
    ),
    "topic-winter": (
        "phase 8; what happens in winter; die or enemy card first; fight together; help another player in "
        "battle; attack other players; same enemy for everyone; when is the enemy revealed; skip the "
        "battle; combine our soldiers; king's die before or after the enemy is revealed; everyone fights "
        "the same enemy; order of steps in winter; must I fight; is the enemy's strength shared; dice "
        "placement in winter"
    ),
    "rule-reinforcements": (
        "who rolls in winter; king sends soldiers; king's army; one die for everyone; does each player "
        "roll for the battle; reroll the king's die; winter die; does the king's die apply to everyone; "
        "own die in winter; how many soldiers does the king send; who rolls the king's die; does the "
        "enemy roll"
    ),
    "rule-battle": (
        "how does the battle work; calculate strength; what counts for strength; do battle bonuses stack; "
        "reward for winning the battle; beat the enemy; does every winner get the reward; how do I win "
        "the battle; add buildings to soldiers; what do I get for winning the battle; total strength; no "
        "soldiers in battle"
    ),
    "topic-draw": (
        "tie with the enemy; tie in battle; same strength as the enemy; exactly match the enemy; do I "
        "need to beat or equal the enemy; strength equal to the enemy do I win; reward on a tie; penalty "
        "on a tie; soldiers equal the enemy's strength; is a tie a loss"
    ),
    "topic-penalties": (
        "lose the battle; cannot pay the penalty; not enough goods to lose; lost and have no gold; who "
        "chooses the goods I lose; everyone loses the battle; order of penalties; lose by a lot; cannot "
        "pay what the enemy takes; enemy takes wood I do not have; enemy takes gold I do not have; enemy "
        "takes stone I do not have; do not have any of the goods; weaker than the enemy; fail to defend; "
        "pay the penalty with other goods; enemy steals goods"
    ),
    "rule-destruction": (
        "which building is destroyed; choose the destroyed building; lose points for a destroyed "
        "building; rebuild; rebuild a destroyed building; no building to destroy; rightmost building; "
        "points again for rebuilding; refund; which building do I lose; lose a building; two buildings in "
        "the same column; destroyed building's power; topmost building"
    ),
    "rule-best-army": (
        "strongest army bonus point; most soldiers point; highest strength; tie for strongest army; extra "
        "point in winter; nobody wins the battle bonus; best army; who gets the bonus point in battle; "
        "strongest but lost; two players with the highest strength; biggest army point on a tie"
    ),
    "topic-defences": (
        "which buildings give strength; which buildings help in battle; defence buildings; list of battle "
        "bonuses; how do I get more strength"
    ),
    "topic-enemy-cards": (
        "how strong are the enemies; enemy strength range; numbers on the back of the enemy card; how to "
        "read an enemy card; red and blue box; list of enemies; how many soldiers do I need; maximum "
        "enemy strength; what enemies are there; weakest enemy"
    ),
    "topic-peek": (
        "look at the enemy card; tell the others what I saw; show the enemy card; who can peek; lie about "
        "the enemy; eye symbol; look again; see next year's enemy; find out which enemy is coming; know "
        "the enemy in advance; see the enemy before winter; look at the enemy deck"
    ),
    "topic-editions": (
        "difference between editions; second edition changes; first edition; third edition; which "
        "version; what is new"
    ),
    "topic-modules": (
        "expansion; combine modules; which modules; which scenarios; scenario with soldier tokens"
    ),
    "rule-rows": "module 1; seven rows; extra rows; red side of the sheet; back of the province sheet",
    "rule-strips": "module 2; two identical strips; draft strips; must I use my strips; replace a row",
    "rule-governors": (
        "module 3; choose governors; deal governors; how many governors; change my governor; are governor "
        "powers optional"
    ),
    "rule-bid": "bid; bidding for governors",
    "rule-destiny": (
        "module 4; when do we draw a destiny card; how long does a destiny card last; are destiny cards "
        "mandatory"
    ),
    "rule-soldier-tokens": (
        "module 5; leftover soldier token points; reuse a soldier token; when do I choose the soldier "
        "token; soldier token before the enemy; play without the king's die"
    ),
    "rule-tiles": "module 6; when do we draw a tile; how long does a tile stay",
    "rule-inverted-tiles": "remove a tile; start with all tiles; reverse tiles",
    "power-blank": "custom governor; own destiny card; homemade card",
    "rule-record": "record file; notation; export a game",
    "rule-joining": "join a game in progress; start the app midway",
    "rule-correction": "fix a mistake; the app is wrong; undo; wrong count; take back a move",
    "rule-overrule": "allow an illegal move; house rule; the app refuses a move",
    "rule-light": "play without entering dice",
    "advisor-king": "total above 18; highest advisor",
    "building-statue": "rolled triples; all dice the same; reroll one die; reroll doubles",
    "building-chapel": "reroll a low total; reroll all dice; 7 or less",
    "building-church": "bonus against demons",
    "building-market": (
        "plus or minus one; change my total by one; building that changes dice by 1; adjust dice up or "
        "down; market twice"
    ),
    "building-barracks": "cheaper soldiers",
    "building-palisade": "bonus against zombies",
    "building-stone-wall": "which building wins ties",
    "building-barricade": "bonus against goblins",
    "building-crane": "cheaper buildings; discount",
    "building-town-hall": "buy points with goods",
    "building-basilica": "building that cannot be destroyed; indestructible",
    "power-priest": "blessing",
    "power-the-king-is-sick": "the king dies; sick king twice; game ends early; king cannot be influenced",
    "scenario-demanding-capital": "capital; tribute; growth tokens",
    "scenario-shifting-alliances": "pledge of loyalty; whispers of distrust",
    "scenario-wheel-and-deal": "choose a group; factions",
    "enemies-year-5": (
        "last battle strength; enemies in the last year; strongest enemy; strength in the final year"
    ),
    "building-farms": "building that gives a white die; farms penalty in battle",
    "building-merchants-guild": "free gold each season",
    "building-embassy": "free point each season",
    "building-stables": "extra soldier from advisors",
    "building-cathedral": "points for leftover goods",
    "building-inn": "building that gives tokens",
}

# Only what the vocabulary cannot carry over from English.
IN_GERMAN = {
    "topic-set-up": (
        "Spielaufbau; Startkapital; womit startet man; wie viele Spieler; wer beginnt das Spiel; "
        "Feindstapel bilden"
    ),
    "rule-year": (
        "Spielablauf; wie viele Runden; Reihenfolge der Phasen; wann endet das Spiel; wie lange dauert "
        "das Spiel"
    ),
    "rule-kings-aid": "wer bekommt den Bonuswürfel; wenigste Gebäude; Ware im ersten Jahr",
    "topic-season": "Ertragsphase; Ablauf einer Jahreszeit",
    "rule-kings-reward": "meiste Gebäude Siegpunkt",
    "rule-envoy": "wer bekommt den Gesandten; Gesandter verfällt; doppelt bauen",
    "topic-year-end": "Jahresende",
    "rule-neutral-dice": "Spiel zu zweit; neutrale Würfel",
    "rule-winning": "wer gewinnt das Spiel; Gleichstand am Spielende; Endwertung",
    "topic-score-track": "Minuspunkte; negative Siegpunkte; Siegpunkteleiste",
    "topic-goods": (
        "Vorrat leer; Waren Limit; Waren behalten; keine Waren mehr im Vorrat; Gold leer; Holz leer; "
        "Stein leer"
    ),
    "topic-trading": "mit Mitspielern tauschen; Waren verschenken; handeln",
    "topic-open-information": "offene Informationen; Waren verstecken",
    "rule-rolling": "wie viele Würfel",
    "topic-rerolls": "neu würfeln",
    "rule-turn-order": "wer fängt an; gleiche Augenzahl; Gleichstand beim Würfeln",
    "rule-placing": "Würfel einsetzen; Würfel aufteilen; genaue Summe",
    "topic-taken": "Berater besetzt; derselbe Berater; zwei Spieler auf demselben Berater",
    "topic-passing": (
        "passen; übrige Würfel; alle Würfel setzen müssen; Würfel nicht setzen können; nach dem Passen "
        "wieder einsteigen"
    ),
    "rule-white-dice": "Bonuswürfel allein",
    "rule-tokens": "mehrere Marker",
    "rule-advisor-rewards": "wann bekomme ich die Erträge",
    "rule-building": "Gebäude errichten; zwei Gebäude bauen; wie viele Gebäude pro Jahreszeit",
    "topic-row-order": "Baureihenfolge; Gebäude überspringen; von links nach rechts",
    "rule-powers": "Gebäude sofort nutzen; Reihenfolge der Effekte",
    "rule-recruiting": "Soldaten kaufen; was kostet ein Soldat",
    "topic-soldiers": "Soldaten behalten; Soldaten verfallen",
    "rule-reinforcements": "wer würfelt im Winter; Würfel des Königs",
    "rule-battle": "Kampfstärke berechnen",
    "topic-draw": "Unentschieden im Kampf",
    "topic-penalties": "Kampf verloren; Strafe nicht zahlen; Strafe nicht bezahlen können",
    "rule-destruction": "welches Gebäude wird zerstört; wieder aufbauen",
    "rule-best-army": "stärkste Armee; höchste Kampfstärke",
    "topic-enemy-cards": "wie stark sind die Feinde",
    "topic-peek": "Feindkarte ansehen; verraten",
    "topic-editions": "Unterschiede der Editionen",
    "topic-modules": "Erweiterungsmodule",
    "rule-correction": "Fehler korrigieren",
    "power-priest": "Segen",
    "topic-who-gives": "woher bekomme ich",
}
