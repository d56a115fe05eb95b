"""The matters that each entry settles, in a player's words. Model-written; searched, never shown."""

IN_ENGLISH = {
    "topic-set-up": (
        "set up; set up the game; starting goods; what do we start with; who starts the game; start "
        "player first year; how many players; player count; prepare the enemy deck; how many enemy cards "
        "in the deck; initial turn order; what is in the box"
    ),
    "rule-year": (
        "how many years; how long is the game; order of the phases; sequence of play; when does the game "
        "end; how many phases; how many seasons; what comes next; how to play; game overview; round "
        "structure"
    ),
    "rule-kings-aid": (
        "phase 1; who gets the white die; fewest buildings bonus; start of the year; free good first "
        "year; tie for fewest buildings; catch up for the last player; white die in spring; how long do I "
        "keep the king's white die; tie for the white die"
    ),
    "topic-season": (
        "steps of a season; what is a productive season; order within a season; is winter a productive "
        "season; what do I do on my turn"
    ),
    "topic-spring": "phase 2",
    "rule-kings-reward": (
        "phase 3; most buildings point; tie for most buildings; bonus after spring; who has built the most"
    ),
    "topic-summer": "phase 4; end of summer",
    "rule-envoy": (
        "phase 5; who gets the envoy; envoy tie; how long can I keep the envoy; envoy expire; envoy own "
        "advisor; double build; build two buildings with the envoy; share an advisor; use the envoy "
        "twice; both envoy powers; envoy same row"
    ),
    "topic-autumn": "phase 6; end of autumn",
    "topic-year-end": (
        "what happens after winter; what resets each year; what carries over to next year; end of the year"
    ),
    "rule-neutral-dice": (
        "two player rules; two players; blocking dice same total; dummy player; blocked advisors with two "
        "players; unused colour dice; blocking dice doubles; envoy on blocking dice"
    ),
    "rule-winning": (
        "who wins the game; how to win the game; final scoring; tiebreaker; tie at the end of the game; "
        "same score at the end; end game points; leftover goods worth points; goal of the game; shared "
        "victory; tied on points"
    ),
    "topic-score-track": (
        "negative points; score below zero; past 59; more than 60 points; score track wraps; how do I get "
        "points; lose points at zero; maximum score"
    ),
    "topic-goods": (
        "what are goods; supply runs out; no cubes left; limit on goods; hand limit; keep goods between "
        "years; are tokens goods; which colour is which good; is gold a good; store goods; bank is empty"
    ),
    "topic-trading": (
        "trade with other players; give goods to another player; swap goods with the bank; lend or borrow "
        "goods; exchange goods two for one; pay with a different good; gold as a wild good; make deals"
    ),
    "topic-open-information": (
        "hide my goods; are goods public; keep dice secret; see the other players' dice; hidden "
        "information; is the score secret"
    ),
    "rule-rolling": "how many dice do I roll; roll at the same time; when do we roll; roll again each season",
    "topic-rerolls": (
        "can I reroll; bad roll; order of rerolls; reroll twice; keep the old roll; who rerolls first; "
        "reroll before turn order; several reroll buildings; reroll white dice"
    ),
    "rule-turn-order": (
        "who goes first; lowest or highest goes first; same dice total; tie for turn order; both rolled "
        "the same; white die counts for turn order; token counts for turn order; clockwise; who goes "
        "last; tied roll; when does the order change"
    ),
    "rule-placing": (
        "place dice; exact total; put dice on a lower advisor; overpay with a higher total; split dice "
        "between advisors; how many advisors in a season; all dice on one advisor; add dice together; "
        "place two groups at once; add a die later; single die on an advisor; how many dice on an advisor"
    ),
    "topic-taken": (
        "advisor already taken; occupied advisor; someone is already there; two players on the same "
        "advisor; same advisor twice; block an opponent on purpose; bump or kick dice off; same spot"
    ),
    "topic-passing": (
        "pass; come back after passing; must I place all dice; leftover dice; cannot place my last die; "
        "skip my turn; no free advisor; save a die for next season; forced to place; wait and place later"
    ),
    "rule-white-dice": (
        "white die alone; white die by itself; two white dice; how many white dice; white die with a "
        "token; only the white die left; how do I get a white die"
    ),
    "rule-tokens": (
        "two tokens in one season; how many tokens can I use; stack tokens; token limit; keep tokens; "
        "token alone without a die; token as plus one; token expire; how do I get tokens; token in "
        "battle; token subtract; save tokens for next year"
    ),
    "topic-combining": (
        "market and token together; envoy and token together; market and envoy together; combine modifiers"
    ),
    "rule-advisor-rewards": (
        "when do I get the reward; when do advisors pay; collect goods immediately; order of rewards; "
        "resolve advisors; use a token in the season I get it; take dice back; slash between rewards"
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
        "building's power; maximum number of buildings"
    ),
    "topic-row-order": (
        "skip a building; build in order; left to right; prerequisite; need the one before; start a new "
        "row; finish a row first; build any row; top to bottom; build column two directly; jump ahead in "
        "a row"
    ),
    "rule-powers": (
        "use a building the season I build it; when does a new building start working; order of effects; "
        "effects at the same time; are building effects optional; how often can I use a building; "
        "building works immediately; forgot to use a power; mandatory effects"
    ),
    "rule-recruiting": (
        "phase 7; soldier cost; buy soldiers; how many soldiers can I buy; same or different goods for a "
        "soldier; recruit after seeing the enemy; when can I recruit; pay soldiers with tokens; who "
        "recruits first; buy soldiers after the king's die"
    ),
    "topic-soldiers": (
        "keep soldiers next year; soldiers reset; maximum soldiers; soldier track ends; more than 9 "
        "soldiers; how do I get soldiers; leftover soldiers; do soldiers stay between seasons; building "
        "bonus on the soldier track; lose soldiers after the battle"
    ),
    "topic-winter": (
        "phase 8; what happens in winter; die or enemy card first; fight together; help another player in "
        "battle; attack other players; same enemy for everyone; when is the enemy revealed; skip the "
        "battle; combine our soldiers"
    ),
    "rule-reinforcements": (
        "who rolls in winter; king sends soldiers; king's army; one die for everyone; does each player "
        "roll for the battle; reroll the king's die; winter die"
    ),
    "rule-battle": (
        "how does the battle work; calculate strength; what counts for strength; do battle bonuses stack; "
        "reward for winning the battle; beat the enemy; does every winner get the reward"
    ),
    "topic-draw": (
        "tie with the enemy; tie in battle; same strength as the enemy; exactly match the enemy; do I "
        "need to beat or equal the enemy"
    ),
    "topic-penalties": (
        "lose the battle; cannot pay the penalty; not enough goods to lose; lost and have no gold; who "
        "chooses the goods I lose; everyone loses the battle; order of penalties; lose by a lot"
    ),
    "rule-destruction": (
        "which building is destroyed; choose the destroyed building; lose points for a destroyed "
        "building; rebuild; rebuild a destroyed building; no building to destroy; rightmost building; "
        "points again for rebuilding; refund"
    ),
    "rule-best-army": (
        "strongest army bonus point; most soldiers point; highest strength; tie for strongest army; extra "
        "point in winter; nobody wins the battle bonus; best army"
    ),
    "topic-defences": (
        "which buildings give strength; which buildings help in battle; defence buildings; list of battle "
        "bonuses"
    ),
    "topic-enemy-cards": (
        "how strong are the enemies; enemy strength range; numbers on the back of the enemy card; how to "
        "read an enemy card; red and blue box; list of enemies; how many soldiers do I need"
    ),
    "topic-peek": (
        "look at the enemy card; tell the others what I saw; show the enemy card; who can peek; lie about "
        "the enemy; eye symbol; look again; see next year's enemy"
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
    "building-market": "plus or minus one; change my total by one",
    "building-barracks": "cheaper soldiers",
    "building-palisade": "bonus against zombies",
    "building-stone-wall": "which building wins ties",
    "building-barricade": "bonus against goblins",
    "building-crane": "cheaper buildings; discount",
    "building-town-hall": "buy points with goods",
    "building-basilica": "building that cannot be destroyed; indestructible",
    "power-priest": "blessing",
    "power-the-king-is-sick": "the king dies; sick king twice; game ends early",
    "scenario-demanding-capital": "capital; tribute; growth tokens",
    "scenario-shifting-alliances": "pledge of loyalty; whispers of distrust",
    "scenario-wheel-and-deal": "choose a group; factions",
    "enemies-year-5": "last battle strength; enemies in the last year; strongest enemy",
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
    "topic-goods": "Vorrat leer; Waren Limit; Waren behalten",
    "topic-trading": "mit Mitspielern tauschen; Waren verschenken; handeln",
    "topic-open-information": "offene Informationen; Waren verstecken",
    "rule-rolling": "wie viele Würfel",
    "topic-rerolls": "neu würfeln",
    "rule-turn-order": "wer fängt an; gleiche Augenzahl; Gleichstand beim Würfeln",
    "rule-placing": "Würfel einsetzen; Würfel aufteilen; genaue Summe",
    "topic-taken": "Berater besetzt; derselbe Berater",
    "topic-passing": "passen; übrige Würfel",
    "rule-white-dice": "Bonuswürfel allein",
    "rule-tokens": "mehrere Marker",
    "rule-advisor-rewards": "wann bekomme ich die Erträge",
    "rule-building": "Gebäude errichten; zwei Gebäude bauen",
    "topic-row-order": "Baureihenfolge; Gebäude überspringen",
    "rule-powers": "Gebäude sofort nutzen; Reihenfolge der Effekte",
    "rule-recruiting": "Soldaten kaufen; was kostet ein Soldat",
    "topic-soldiers": "Soldaten behalten; Soldaten verfallen",
    "rule-reinforcements": "wer würfelt im Winter",
    "rule-battle": "Kampfstärke berechnen",
    "topic-draw": "Unentschieden im Kampf",
    "topic-penalties": "Kampf verloren; Strafe nicht zahlen",
    "rule-destruction": "welches Gebäude wird zerstört; wieder aufbauen",
    "rule-best-army": "stärkste Armee; höchste Kampfstärke",
    "topic-enemy-cards": "wie stark sind die Feinde",
    "topic-peek": "Feindkarte ansehen; verraten",
    "topic-editions": "Unterschiede der Editionen",
    "topic-modules": "Erweiterungsmodule",
    "rule-correction": "Fehler korrigieren",
    "power-priest": "Segen",
}
