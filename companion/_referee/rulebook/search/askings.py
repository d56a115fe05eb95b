"""How people ask about each entry, parted by semicolons. Model-written; searched, never shown.

Under a general rule, a card's name stands for any card of its kind.
"""

ASKINGS = """
[topic-set-up]
how do we get the game ready; what does each player get at the beginning; do we begin with any gold or cubes;
where do the markers go at the start; who is the start player in the first round; youngest player starts; how
is the order decided before the first roll; how many cards make up the enemy stack; do we shuffle all the
monster cards together; one card of each year in the pile; what do we do with the other enemy cards; can five
play; does it work with six people; is there a solo mode; what score do we begin on; how do I lay out the
board; starting hand of resources; how many dice does each person take from the box; which enemy goes on top
of the deck; do we begin with a building or a soldier; what do I need in front of me before we begin; how many
people is this game for; how do we build the enemy deck; is the first order random; which side of the sheet do
we use for a first game; do we start on zero points; are all 25 enemy cards used

[rule-year]
how many rounds are there; when is the game over; what is the sequence of a year; what phase comes after
summer; what happens next after autumn; what follows the king's reward; list the eight phases; game length;
how many turns do we get in total; how many times do we build in the whole game; how many battles are there in
a game; does it stop after the fifth winter; do we play four or five years; give me a quick overview; what
triggers the end; walk me through a round; what's the calendar track; how many productive seasons per year; is
there a last battle in year 5; how long until the game ends; what are the phases; which phase is next; is the
game over after year 5; in what order do the seasons and events come; how many seasons do we play altogether;
how is a year structured; when do we stop playing

[rule-kings-aid]
who receives the king's help at the start of the year; who is given the bonus die in spring; what does the
weakest player get; is there a catch up bonus for whoever is losing; two of us have the fewest buildings in
phase 1; we are tied for least buildings and goods, do we both roll the white die; everybody has zero
buildings in the first year; do we all get a free resource in year one; does anyone roll the white die in the
first spring; can I pick any cube from the king's aid; is the king's extra die for the whole year or only
spring; do I still roll the king's white die in summer; is the aid for fewest points or fewest buildings; do
chips count when comparing goods for the aid; new year, who gets the help; what is the first thing that
happens each year; same number of houses but I have fewer cubes, do I get the die; why did he get a fourth
die; pity die for the poorest; do the others get a good too or only the tied players; when do I hand back the
king's bonus die; Jo and I each have 3 buildings and 1 good at the start of the year, who gets the die; we're
both behind on buildings, who does the king help; what if the king's favor is tied; what do tied players get
in place of the die; it's year one and nobody has anything, what happens in phase 1; I have the fewest
buildings, what do I get in spring; does the player with less stuff win the tie for the white die; does the
aid die last into autumn; can the same person get the king's help every year; who gets the extra die this
year; do we skip the aid in the first year; what does last place get at new year; why do we all get a cube to
start; the underdog bonus; we're equally poor at the start of the year

[topic-season]
what are the steps in spring; do we build before or after collecting; what do I do in a turn; which seasons
are productive; what comes after placing dice; are summer and fall the same as spring; what does end of season
mean; does winter count as a season for my buildings; roll then place then build

[rule-kings-reward]
what does the player with the most buildings get; we all have the same number of buildings in phase 3; three
of us share the lead in buildings, does each get a point; is the king's point split on a tie; nobody has built
anything, who gets the king's reward; does it go by how many houses or by their points; what happens before
summer starts; point for the biggest town; does the leader get a bonus every year; we both have 5 buildings,
who gets the point; is there a tiebreak for most buildings; how many points is the king's reward; I have more
buildings than anyone after spring, do I get something; Jo and I are tied for the most buildings, do we both
get the point; is anything given for having the most houses; do we all score if everyone has equally many
buildings; when is the point for most buildings given; does nobody get it if we tie for most built; do goods
break the tie for the king's reward

[rule-envoy]
what is the purple figure for; who takes the pawn after summer; we are tied on buildings and goods in phase 5;
nobody is clearly last, does anyone get the envoy; do we both get paid when I join someone with the envoy;
does the first player on the advisor lose out when the envoy comes; can I use the envoy on the queen when
she's taken; get the general twice with the messenger; do I still need the right dice with the envoy; is the
extra building free; can I build the inn and the market in one go with the envoy; can I do both things with
him; when must I give him back; I didn't use the envoy last year, do I keep him; can I hang on to the pawn
until spring; is he single use; can I get him two years in a row; what happens between summer and fall; can
the envoy get past the dummy dice; does the envoy help in the battle; any way to build a second time; Jo and I
have the same buildings and the same goods after summer, who gets him; I have the fewest buildings after
summer, what do I get; I still have the envoy from last year, what happens now; can I save the envoy for
later; if I put my dice on his advisor with the envoy does he still get his stuff; do I get double from an
advisor if I go twice with the envoy; do I pay for both buildings in a double build; can I use the envoy right
away in fall; what are the envoy's two uses; does the envoy go to the fewest points; can I give or sell the
envoy; does he give me an extra die; does the envoy kick the other player off; what's this wooden figure good
for; when does the pawn run out; we're all equal after summer, who has the little man; does barging in cost
the other guy anything

[topic-year-end]
what do we clean up after winter; what do I keep going into the new year; does anything get reset between
years; what is wiped at the end of a round; what do we do after the battle

[rule-neutral-dice]
we are only two tonight, what changes; playing as a couple; just me and my husband, any special rule; is it
different with 2; how do we block advisors in a duel; what are the dice of the spare colours for; how many
dummy dice do we roll; both neutral rolls have the same total; the two blocker dice are a double; the three
dice and the two dice hit the same advisor; do we roll the blockers every season; do the neutral dice go
before our own roll; do we use the dummy with three players; can I go where the neutral dice are; does the
dummy get rewards; when do the blocking dice come off; variant for two; how does it work with 2 people; we're
a pair, do we need extra dice; which advisors are closed when two play; in a two player game the rolls are
equal, what gets blocked; the neutral pair shows 4 and 4 and the other three total 8; do we roll for a fake
third player; is there an extra step for two players; do the blockers change each season; it's only the two of
us; just my girlfriend and me playing; why are there dice on the board that belong to nobody

[rule-winning]
who wins; what is the aim; we ended on the same score; both on 45 after the last battle; it's a tie at the
end, who takes it; level on points and resources, what next; can we share the win; final score is 50 to 50;
what breaks a tie when the game is over; do leftover cubes count for anything at the end; are spare resources
worth points; how do we count up at the end; is there any end game bonus; most buildings or most goods as a
tiebreaker; do we add building points again at the end; we both have 47 points at the end, who won; Jo and I
finished level, who is the winner; same points and same goods at the end; what's the second tiebreaker; what
do I do with the gold I have left when the game ends; is it worth keeping resources in the last round; what
gets scored after the final winter; how do we decide the winner; two of us are tied for first place; it ended
52 to 52; we're neck and neck after the last year; are my leftovers good for anything when it's all over

[topic-score-track]
can I go into the minus; I have no points and must lose some; I'm on 1 and lose 2 points; zombies take points
I don't have; does my score stop at zero; my marker went past the end of the track; I lapped the board; the
track stops at 59; how do I show 63 points; what are the ways to score; where do points come from; is there a
top score; what is the track round the edge; can I be pushed back behind the start; I'm at 0 and the enemy
takes points, what happens; I have to lose more points than I own; I scored over 60; what happens when I pass
59; my marker is back at the start of the track; the barbarians take 8 points and I have 5; is there a floor
on the score; can I have less than nothing; I've done a full circuit of the track; I ran off the scoreboard

[topic-goods]
there is no wood left in the supply; the stone pile is gone; we ran out of gold cubes, do I get nothing; are
the cubes limited; not enough chips in the box; how many resources may I stockpile; is there a storage limit;
must I discard down at the end of the year; do my cubes spoil; do I keep wood from one season to the next;
what is the grey cube; which colour is gold; what does goods mean; is a soldier a resource; what is the any
good symbol; can I take two of the same when I choose; can I sit on 15 cubes; what if the bank has no more
stone; is there a maximum I can hold; can I hoard resources; do I lose my leftover goods after winter; do
resources carry over between seasons; what are the three resources; what's the brown one; when it says any two
goods can both be gold

[topic-trading]
can I give my friend a stone; may we swap cubes between us; can I borrow a gold and pay it back; can I sell
wood to the bank; is there a 2 for 1 or 3 for 1 exchange; I'm short one wood, can I use stone in its place; is
gold a joker; can I substitute a resource when I build; can I buy a stone with gold; are deals allowed; can I
bribe someone; can I gift a token to my daughter; I'm missing a gold for the building, can I pay with
something else; can I change cubes into another colour; is trading allowed; can I trade with the other
players; can I exchange three wood for a gold; can I help my kid out with a cube; can I pay someone not to
take an advisor; may I use gold in place of wood; is there a market rate with the supply; I have the wrong
resources, can I convert them; I'm a stone short for the wall, will a gold do; I lack one wood, can I pay two
gold for it; can I spot my friend a cube; may I loan her some gold; can we do a deal

[topic-open-information]
do I have to show my cubes; can I keep my resources behind a screen; she refuses to say how much gold she has;
can I cover my dice; may I ask what the others rolled; is everything public; must I tell people what I have;
he is hiding his stuff under his hand; can I look at her province sheet; can I ask how many cubes someone has;
do I have to let people see my tokens; is it allowed to hide what I rolled; what is hidden in this game; can I
check what my opponent can afford; she won't let me see her pile; he won't say what he has; can I keep my
stash private

[rule-rolling]
how many dice do we throw; do we all throw together or one by one; who rolls first; do we roll again each
season; do I roll the white die with the others; do we roll once a year or every season

[topic-rerolls]
my roll is awful, can I throw again; do I get a second try; is there a do over for a rubbish roll; what lets
me redo my dice; can I use the statue and the chapel in the same season; chapel first and then statue; can I
chain rerolls; the new roll is worse, can I take the old one; who has to decide on rerolling first; do I
reroll before the order is fixed; can I wait to see his reroll; how many rerolls do I get; I got three ones,
can I roll over; is the white die rerolled as well; can I reroll after placing a die; is there a free reroll
like yahtzee; I hate my roll, can I redo it; can everybody reroll once; can I use both reroll buildings; after
the statue can I still chapel; do I have to accept the reroll; which of us rerolls first; is turn order from
the first roll or the reroll; when exactly do rerolls happen; can I pay to reroll; I rolled really low, do I
get another go

[rule-turn-order]
who begins this season; does the high roll or the low roll start; we rolled the same sum; we both have 10; I
got 8 and she got 8, who is first; two of us threw 12, who picks; identical totals, do we roll off; all three
of us have the same total; how are ties on the dice broken; do we play clockwise round the table; does seating
matter; why am I last with the best roll; is there any upside to rolling low; what's the drawback of a big
roll; does the white die add to my total for the order; is the bonus die included when we see who starts; does
a chip change my place in the order; does the market affect who goes first; does the order stay the same all
year; when do we rearrange the discs; what order do we use in winter and for recruiting; whose turn is it;
who's up next; who goes second; do we use the total before or after a reroll for the order; Jo and I both
rolled 9, who goes first; we each got 13; blue 7, red 7, who starts; same roll as my friend, who places first;
what if two players have equal dice totals; who wins a tie on the roll; I rolled the highest, do I go first;
who gets first pick of the advisors; does the lowest roller begin; do I count the farm die when working out
who is first; do +2 tokens count for who starts; is the order by seat or by dice; do we work out a new order
every season; does the order from autumn carry into recruiting; we tied in the very first roll; do we go round
the table in a circle; is it the person on my left next; is the order set for the entire year; is rolling high
a disadvantage; why does the worst roller choose first; we've got matching totals; 10, 10 and 14, who leads;
who has priority when we roll alike

[rule-placing]
how do I use my dice; I rolled 2, 4, 5, what can I take; with a 3 and a 4 can I go on the 7; can I put a 10 on
the nine; may I use 11 for the general; can I stick a 6 on the sergeant; does it have to be the exact number;
can I overshoot; I'm one over, is that fine; I'm one short of the queen; do I get change for extra pips; can I
waste a pip; can I break one die into two numbers; can I split a five into 2 and 3; can I subtract one die
from another; can I spread my dice over three advisors; must all my dice go together; can I use just one die;
can two dice be added; do I place all my dice in one go; do we take turns placing; one advisor and then the
next player; can I add another die to my group afterwards; can I pick my dice back up; may I shift a die I
already placed; how many advisors can I get; everybody else has passed, can I keep placing; what is the number
on an advisor; what does influence mean; can I do the 5 now and the 9 later; how do I get the king with my
dice; my dice are 1, 4, 6, could I take the 5 and the 6; I have 12, can I go on the 11; is a higher total
allowed on a lower advisor; can I put two dice on one advisor and the third on another; do I have to use my
whole roll on one guy; can I use only part of a die's value; do the dice need to add up precisely; is close
enough good enough; can I go on two advisors in the same turn; how many dice may I put down on my go; can I
take back a placement; can I put a single die down; is there a limit to the number of advisors I visit; what
do I do with my dice after rolling; can I rearrange my dice once they are on the board; can I turn a die to
another side; do we go round again after everyone placed once; is 9 enough for the general; my total is too
big for the one I want; can I round down to the treasurer; may I treat a 4 as two 2s; can I chop a six in
half; a 2 and a 6 on the treasurer, legal; can I do three separate advisors with three dice; do I lay
everything out at once; is it one placement each and then round again; can I throw in a spare die to increase
a group; I put it on the wrong one, can I switch

[topic-taken]
someone is already on the treasurer; she got to the queen before me, can I go there too; he nabbed the spot I
wanted; Paul took the general, can I still use him; can I join another player on the champion; we both want
the duchess; can we share the merchant; may two people stand on one number; can different colours be on one
advisor; is there room for a second player on a space; can I go on the squire twice; I have two 3s, can both
go on the architect separately; can I use the same advisor a second time this season; can I bump him off; can
I push her dice away with a higher roll; can I outbid or steal a spot; is blocking allowed; can I take the
inventor only to stop her getting it; is it ok to go there out of spite; there are dice on it already; is it
first come first served at the advisors; the wizard is occupied; my brother is sitting on the 8; can I place
where another player already has dice; my opponent is on the advisor I need; Jo is on the 10, can I go on the
10 as well; can two of us use the same advisor; can more than one person influence the king; can I put a
second group on my own advisor; can I get the same reward twice with two dice; someone beat me to the
smuggler; what if the number I rolled is already in use; may I take a spot I don't need so that he can't have
it; can I throw someone off an advisor; is an advisor closed once it's used; she's already there, what can I
do; can I go on the jester if green is on it; dad's dice are on the queen, am I out of luck; green snagged the
merchant, can I squeeze in; is there space for me on the general too; can we both have the wizard; two of us
rolled a 12 and want the same lady; can I go back to the treasurer again with my other dice; may I hog a
number to annoy her; am I allowed to be mean and deny someone a spot; can I piggyback on his advisor; does a
bigger group displace a smaller one

[topic-passing]
I can't place my last die; every spot I could reach is taken; nothing is open for my 4; my die doesn't fit
anywhere; I have nowhere to go; do I have to place if I can; must I use up every die; may I leave a die
unused; can I sit out a turn and jump back in; can I wait and see and place afterwards; I passed, can I change
my mind; I already said pass, am I out; do I get anything for a wasted die; any compensation for leftover
dice; can I carry a die over to summer; do I still build if I passed; can I stall; can I stop early; what if
I'm completely blocked out; what happens to a die I can't use; all my options are blocked; I have a die left
but its advisor is taken; am I allowed to pass with dice in hand; is placing mandatory; once I pass is that
final; can I re-enter after passing; can I skip one turn and place on the next; I don't want to place my last
die; do unused dice give me anything; I can't make any free number; I'm done, can I still place if something
changes; can I hold back and see what everyone else does first; can I delay my placement; I said I was
finished but now I want to place; there's nothing I can do with this 5; my last die is useless; is a dead die
worth a coin; all my numbers have been taken

[rule-white-dice]
can the white die take an advisor without my own dice; can I play the bonus die on the squire with nothing
else; only the white one is left; does the extra die need a partner; must it be paired with a die of my
colour; can two whites go together; white die plus a chip and no coloured die; how does the bonus die work;
can I add the white one to just one of mine; can I have two bonus dice at once; do I return the white die
after the season; is the white die a normal die; can the farm's die go separately; does the white die count in
my total; what's the odd coloured die for; I used up my own dice and still have the extra one; may I put just
the white die on the 4; my three dice are placed and the white one remains; does the king's extra die have to
go with one of my own; can I combine both white dice with one coloured; how many white dice can one player
have; can I split my two white dice between advisors; is white plus token a legal placement; what is special
about the white dice; can I keep the bonus die for next season; can the white one go solo on the jester; does
the spare die need company; whites only, is that allowed; does the white one go back afterwards

[rule-tokens]
can I play two +2s at once; can I spend a second chip this season; I used a +2 on the duchess, may I use
another on the sergeant; can I get +4 with a pair of tokens; is it one per placement or one per season; a
couple of chips on the same dice; how many +2 can I spend in a round; can I take the squire with only a chip;
does a +2 need a die; can it count as only 1; can I use it to go down by two; I rolled 4 and have a +2, can I
take the alchemist; do they carry over to next year; do I lose unspent chips in winter; how many can I
collect; do I get the chip back after using it; can I spend a token in the fight; how do I earn a +2; where do
I get more chips; what are those round +2 markers; can I use a token and a white die together; does the token
I gave the town hall count as my one; how many +2 tokens per turn; I have three chips, can I use them all; can
I put a +2 on each of my placements; can I add two tokens to reach the queen; he used two +2s this season, is
that legal; do +2 tokens expire; can I stockpile the chips; is there a maximum number of tokens I can own; can
a token go on an advisor by itself; what happens to a token once spent; when can I play a +2; can I add a +2
to a single die; do chips count in battle; does the +2 have to be the full two; can I cash in two of the +2
things together; where do the +2 markers come from; do my chips stay over winter; can I take two off with a
+2; are chips any use against the monster; do they go stale

[topic-combining]
can I use a +2 and the market on the same dice; market plus chip for +3; envoy with a token on a taken
advisor; can I stack the market, a chip and the envoy; use the market to join someone with the envoy; do all
the dice modifiers go together

[rule-advisor-rewards]
do I take the gold the moment I place; do we collect right away or at the end; when are the cubes handed out;
do we wait until all have passed to get paid; who collects first, low numbers or high; what order do the
advisors pay out; can I build with what I just collected; can I spend this season's wood this season; can I
use the merchant's gold at the alchemist; what does the slash mean; do I get both options or choose one; when
do I get my dice back; can I use the chip I am getting this season; when do I receive what the advisor gives;
do I get my resources as soon as I put dice there; are rewards given before building; can I use stone I got
this turn to build right away; are the advisors resolved from 1 to 18; can I spend what the squire gives on a
later advisor; do we take rewards in turn order; it shows two rewards with a line between, do I get both; do I
grab the gold straight after putting my dice down; is it pay now or pay later; when is payday

[topic-who-gives]
who gives stone; best place for wood; which number do I need for gold; where can I pick up soldiers; which
spots give victory points; who hands out +2s; what do all the advisors give; I need stone, where do I go; how
do I get resources; overview of the court

[rule-building]
how do I put up a building; can I build more than once if I can pay; I can afford two, may I build both; is it
one a season or one a year; how many things can I build at a time; can I buy three houses with all my gold; am
I forced to build; can I skip building and save up; can I own two inns; can I build a second statue; he
already has the fortress, can I build it too; can everyone have a market; are buildings unique or first come
first served; when do I get the points for a building; what is the number on the red banner; do I move my
marker as soon as I build; can I demolish or sell my own building; does an upgrade replace the old building;
do I keep the inn's power after building the market; do I still get the palisade once I have the stables; in
what order do we build; do we build at the same time; I'm out of building tokens; is there a cap on buildings;
where do the cubes go when I pay; may I construct two in one season; I have enough for several buildings; do I
have to build every season; is there only one of each building; can I build another guard tower for more
bonus; do buildings score right away or at the end; do I lose the earlier building when I build the next one;
can I get rid of a building; when in the season do I build; can I build if I placed no dice; who gets to build
first; can I build during recruiting or winter; my friend built the chapel, is it gone for me; she has a
market already, may I get one as well; I'm rich, can I go on a building spree; can I knock down my own inn for
a refund; do I have both the tower and the blacksmith or only the newer; is the old building covered up

[topic-row-order]
can I build the church without the chapel; do I need the inn before the market; can I go directly to the
cathedral; may I leap to the embassy; must I own the guard tower first to get the blacksmith; can I leave a
gap in a row; can I begin in the middle; do I have to go in sequence; can I have several rows on the go; must
I complete a row before opening another; do I have to start with the top row; do I need the whole first column
before the second; what do I need before I can build that; which buildings are available to me; can I skip the
cheap ones; can I build the wizards' guild straight away; do I have to build the statue first if I want the
chapel; can I get the farms without the market; must buildings be built in order; can I build in any row I
like; can I switch to a different row; can I build a column 3 building first; do I need the barricade for the
crane; I want the stone wall but have no palisade; is there a tech tree; can I miss one out

[rule-powers]
does my new building work this turn; I just built it, can I use it already; when does a building kick in; does
it start working now or next season; can I use the market I only just built; can I choose not to use a
building; is the ability compulsory; can I trigger a building twice; which of my effects goes first; two
things happen at the same time; whose effect resolves first; why flip the building token; are abilities once
per season or per year; can I use a building in the same round I buy it; does the effect apply immediately
after building; are powers optional; must I use every effect; in what order do I use my buildings; how many
times per season does a building work

[rule-recruiting]
how much is a soldier; how many cubes for one troop; what's the rate for extra men; can I pay a wood and a
stone for one; is one gold and one wood a soldier; must the pair match; can I turn resources into an army; can
I spend everything on troops; can I buy five soldiers at once; how do I beef up before the attack; when do we
get to hire; can I buy troops in spring; can I hire after the enemy is flipped; the king rolled low, can I
still buy more; is it too late to add soldiers once we see the card; do we buy before or after the king's
roll; who hires first; do we recruit in secret or in order; can I pay with chips; what happens between fall
and winter; can I pay points for soldiers; do I have to buy any; what do soldiers cost; how do I buy an army;
how many soldiers can I get for 6 goods; I have 4 cubes, how many troops is that; can the two resources be
different; do I need gold for soldiers or is wood fine; is there a limit on hiring; can I wait for the king's
die before buying; can I recruit once the monster is revealed; I'm one short in the battle, can I buy another
soldier now; when is the recruiting phase; can I hire at any time; in which order do we recruit; can tokens be
used to hire; does a stone and a gold make a soldier; two cubes for one guy, right; how do I get extra guys
for the fight; can I panic buy troops after a bad roll; can I dump all my leftovers into the army; can I get
soldiers with cubes in the middle of the year

[topic-soldiers]
do my troops stay for next year; do I keep the army if I win; do spare soldiers survive the battle; can I save
men for a later winter; why are my soldiers back at 0; does the army track reset; do soldiers from the
sergeant last until winter; do I lose troops between seasons; can I have more than nine; my army is off the
end of the track; is there a cap on army size; what are soldiers for; ways to get an army; do I move up the
soldier track when I build a tower; does the blacksmith count as a soldier; do soldiers need upkeep; what
happens to my soldiers after the battle; I won easily, do I keep the extra troops; do we all reset to zero
after winter; can I have 10 or more soldiers; what's the most soldiers I can have; do the troops I got in
spring stay; do I add my building bonuses to the soldier track; are unused soldiers lost; do my guys hang
around after winter; are the survivors still there next spring; where did my army go; do the men disband; the
chart ends at 9 and I have more

[topic-winter]
how does winter go; do we team up against the monster; can we add our armies together; is it co-op or each for
himself; can I send troops to help a friend; can I attack another player; can I raid or invade an opponent; do
we each draw our own enemy; is it one card for the whole table; is the monster's strength divided between us;
do we turn the card before the king's roll; which comes first, die or card; can I run away or sit out the
battle; do we place dice or build in winter; does the monster return if nobody beats it; what happens to the
enemy card afterwards; if one player kills it are the others safe; do we fight as a team; does each player
fight the enemy alone; do we all face the same monster; can I lend my soldiers to someone; can players fight
each other; is the enemy shown before the reinforcements are rolled; what are the steps of the battle phase;
can I choose not to fight; do we roll for advisors in winter; nobody beat it, does it stay for next year; can
we join forces; can I pick a fight with my neighbour; is it all of us against one monster; can my friend
defend me

[rule-reinforcements]
who throws the die in winter; does each of us roll for the king's troops; is it one roll for the whole table;
do we all get the same number from the king; what is the die in the battle for; how many men does the king
send; the king rolled a 4, what does that mean; does the king help in the fight; can I reroll the winter die
with my statue; does the chapel work on the battle roll; do the monsters roll too; who rolls for the king's
help in the battle; do I get the king's soldiers if I have none; free soldiers from the king; does everyone
roll their own reinforcements; who rolls the king's die; is the winter die shared; does the first player roll
for everybody; what do we roll in winter; can I change the reinforcement roll; how many dice for the king's
army; is the king's roll added to my soldiers; the winter roll was terrible, can anything fix it; do we each
throw for backup; how much help does the king send; whose job is it to roll in the battle

[rule-battle]
how do I work out my strength; what do I add together for the fight; combat value calculation; how do I know
if I survived; what counts toward my defence; do I win with 6 against 5; I have 7 and the orcs 4, what do I
get; what's the prize for beating the monster; several of us won, do we all get the reward; does only the
strongest get the loot; do building bonuses apply every winter; can I win with no soldiers and only buildings;
do the guard tower and palisade add up; how is combat resolved; do I get more for winning by a lot; how do I
fight off the attack; how do I beat the enemy; what makes up my battle strength; do I need more than the enemy
to win; I have 2 soldiers, a guard tower and the king rolled 3, what's my total; I'm stronger than the
goblins, what happens; do all the winners get the card's reward; what do I win in the battle; how do I compare
with the monster; does a building count in the battle in which it is destroyed; do I roll for my soldiers

[topic-draw]
my strength is the same as the goblins; I have 4 and the orcs have 4; 7 vs 7 barbarians; they are 5, I am 5,
did I win; 3 against 3, do I lose anything; I tied with the zombies; is equalling the enemy enough; do I have
to exceed the number or only reach it; meet or beat; do ties go to the defender; do I get the reward for a
draw; am I punished if I only match it; I barely held them off; exactly as strong as the demons, am I safe; I
drew the battle; we are even with the monster; does a building burn on a tie; what if my strength equals the
enemy's; I have 6 and the zombies have 6, what happens; the enemy is 8 and I have exactly 8; is a tie in
battle a win or a loss; we tied with the orcs, do we lose anything; my army matches the goblins exactly; do I
suffer the penalty on equal strength; do I have to beat the number or is equal enough; same number as the
barbarians; do I get anything if I only tie the monster; I'm level with the dragon; neither won nor lost; I
only just fended them off, any prize; I scraped a draw; it's 5 all against the orcs; I'm on 4 and so are the
zombies; is it enough to be as strong as them; does matching count as beating; I neither beat them nor fell
short

[topic-penalties]
I lost to the goblins, what now; what happens if my army is too weak; I have 3 against 6, how bad is it; I
didn't make it against the orcs; the barbarians beat me; the card wants 3 gold and I have 1; they take stone
and I have none; goblins demand wood I haven't got; I'm broke and can't pay the enemy; do I owe the rest
later; must I hand over other cubes instead; do they take points if I have no goods; who decides which
resources I give up; can I pick what the orcs take; is the damage bigger if I fall far short; does it matter
by how much I lose; do I suffer all the losses or only one; what do I lose first; all of us lost the fight;
can they take my chips; am I out of the game if I lose; what do I lose when I'm defeated; I have less than the
enemy; I'm one below the goblins; I lost but don't have the resources on the card; the enemy takes 2 stone and
I only have one; what if I can't pay what the card says; I have no gold for the goblins to steal; do I lose
something else if I have nothing; which goods do I lose when the card shows any good; does the loser choose
the cubes; do I lose goods and a building and points; in which order do the penalties hit; everyone was
defeated, do we all pay; the demons crushed me; the orcs want two goods, which do I hand over; I missed by
one, is that as bad as missing by five; I got smashed by the barbarians; they want more than I own; my pockets
are empty and the goblins won; I'm short of what the card demands; what's the damage if I come up short

[rule-destruction]
which of my buildings burns; the goblins destroy a building, which one; do the orcs take my statue or my
market; can I choose what gets knocked down; may I give up the palisade instead of the chapel; is it the
newest or the most valuable that goes; I have two in the same column, top or bottom; does my score go down
when a building is razed; my church was destroyed, do I subtract its points; do I get the materials back; does
it still work after it is wrecked; can I build it again afterwards; do I pay full price to put it back; do I
get the points a second time for rebuilding the statue; I have nothing to knock over; I own no buildings and
should lose one; what does the broken house symbol mean; what does rightmost mean; the barbarians flattened my
inn; I lost and must lose a building, which; how do we decide what gets destroyed; I have a chapel and a
blacksmith, which one falls; two buildings are equally far right; do I pick the building I lose; do I keep the
points of a destroyed building; my fortress burned down, what happens to my score; can a destroyed building be
rebuilt; is rebuilding cheaper; do I lose the ability of a ruined building; the card shows a building but I
have none; does the enemy take the last one I built; do I lose the whole row; the orcs smashed my market, is
it gone for good; do I go back on the track when my statue burns; what do they burn first; can I offer them my
cheapest building; a tie for rightmost building; both are in column 2, which is lost; is it random which house
goes

[rule-best-army]
who earns the bonus point in winter; is there a prize for the biggest army; we both won with the same
strength, who gets the point; we both have 9 against the 6 demons, who is best; two of us are joint strongest;
do we share the point for top strength; I was the highest but still lost; nobody won, does the best loser
score; strongest but only tied the enemy; do buildings count for the largest army; is it soldiers only or
total strength for the bonus; I'm the only one who won, do I get the extra point; is the point on top of the
card's reward; who did best in the fight; glory point for the top defender; who gets the point for the
strongest army; Jo and I tie for the highest strength, do we both score; we both beat the enemy with 8; do I
need to win to get the top army point; we all lost, does the strongest still get a point; I drew but had the
highest strength; how is the best army decided; does the winner with the most strength get extra; everybody
won, who gets the bonus; I had the biggest army of all, any extra; we're both top with 7 and the goblins had
4; who is the hero of the battle; best defender bonus

[topic-defences]
what should I build for defence; which buildings add to combat; how can I get stronger without soldiers; do
the tower and the blacksmith stack; are the battle bonuses cumulative; what gives a battle bonus; cheap way to
be safer in winter

[topic-enemy-cards]
what do the numbers on the card back mean; how tough do the monsters get; do enemies get harder each year;
what army do I need to be safe; what kinds of monsters exist; how do I read the monster card; what is the red
box on the card; what strength should I expect; how strong is the enemy going to be; what's the range of
strengths each year; how many soldiers should I have; what does the back of the card tell me; what do the
symbols on the enemy card mean

[topic-peek]
can I see what's coming; how do I find out the monster early; which advisors let me look at the card; may I
tell everyone what I saw; can I reveal what the queen showed me; do I have to keep quiet after looking; can I
bluff about the enemy; can I show the card to my neighbour after the general; can I check the card again
later; can I look at next year's as well; may I swap the card after looking; what is the eye icon; is the
enemy card secret; when do I get to look; can I warn the others; how can I look at the enemy before winter; I
looked at the card, can I tell the others; do I have to share what I saw; am I allowed to lie about the
monster; does everybody get to see the card when I take the general; which card do I get to look at; can I see
more than the top card; can we look at the enemy in advance; I forgot what I saw, can I peek again; can I
spill what's on the card; may I give hints about the monster; is there a way to know what's on its way

[topic-editions]
what changed in the new edition; is my old copy different; how does the German version differ; are the rules
the same in all printings; 1st versus 2nd edition

[topic-modules]
what is in the expansion; can we use all modules at once; which module should we add first; do we have to play
with every module

[rule-soldier-tokens]
do we still roll the king's die with the soldier tokens; what is my last army token worth; can I play the same
number twice; do we pick the chit before seeing the monster; must I play one every winter; what values are the
reinforcement tokens; I never played my 3 token, does it score

[rule-governors]
how do we hand out the character cards; how many governors do I choose from; is my governor secret; do I keep
my governor all game

[rule-destiny]
does the event hit everyone; is there an event in the first year; how long does an event last

[enemies-year-1]
how tough is the first winter; what attacks in the first year; how many soldiers for year 1; how strong are
the enemies in year 1; what can show up in the first winter

[enemies-year-2]
how tough is the second winter; what army do I need in year 2; how strong are the enemies in year 2; what can
show up in the second year

[enemies-year-3]
how tough is the third winter; what army do I need in year 3; how strong are the enemies in year 3; what can
show up in the third year

[enemies-year-4]
how tough is the fourth winter; what army do I need in year 4; how strong are the enemies in year 4; what's
the worst in the fourth year

[enemies-year-5]
how tough is the last winter; what can come in the final battle; what army do I need in year 5; what's the
nastiest monster; how strong are the enemies in year 5; what can show up in the last year

[advisor-alchemist]
who turns one cube into two; do I have to trade at the alchemist; I have nothing to give the alchemist; can
the alchemist give two of the same; can I use the alchemist several times

[advisor-smuggler]
the guy who sells three goods for a point; who makes me pay a point; can I use the smuggler with no points; do
I have to pay the smuggler; can the smuggler give three of a kind; can the smuggler take me negative

[advisor-queen]
can the queen give two of the same good; does the queen let me see the enemy; the woman with the victory
points

[advisor-king]
I rolled more than 18; my dice add up to 20; what do three sixes get; does the king give a soldier

[advisor-general]
who gives two soldiers; does the general let me look at the enemy; how many troops from the general

[advisor-merchant]
does the merchant give both gold and wood

[advisor-duchess]
can the duchess give two of the same; can I use the duchess's token at once

[building-statue]
I rolled 3 3 3; three of a kind, what can I do; do two matching dice trigger the statue; does the white die
have to match for the statue; how many dice does the statue reroll; can I use the statue again if I get the
same number

[building-chapel]
can I reroll only some dice with the chapel; can I hold one die and chapel the others; does the chapel work on
a total of 7; does the bonus die count for the chapel; still low after the chapel, again; must I keep the
chapel's roll

[building-market]
what lets me nudge my dice up or down; tweak a total by one; can I use the market on every group; can the
market turn my 8 into a 9; does the market work on a single die; do I turn the die for the market

[building-farms]
do the farms cost me strength; when do I get the farm die; farm die and the king's die together; why does the
farm hurt in battle

[building-inn]
which building gives a +2 each summer; does the inn pay every season

[building-stables]
does the horse building add a soldier; do stables work when I buy soldiers; do stables add to the king's
reinforcements; stables with the sergeant; I built the stables this season, do they count; how many from the
general with stables

[building-barracks]
what makes soldiers cheaper; is the barracks price for all my soldiers; does the barracks add strength

[building-stone-wall]
I tied and I have the wall; do I get the reward on a draw with the stone wall; what turns a draw into a win

[building-fortress]
does the fortress score every win; is the fortress point on top of the reward

[building-crane]
what makes buildings cheaper; does the crane save wood; does the crane discount the cathedral; does the crane
apply to the envoy's second building; how much are the farms with a crane

[building-town-hall]
can I turn a cube into a point; can I buy several points at the town hall; can the inn's token pay the town
hall; can I use the town hall the season I build it

[building-embassy]
does the embassy score the season I build it; how often does the embassy pay

[building-cathedral]
I have 9 cubes and the cathedral; does the cathedral round up; do chips count for the cathedral; my cathedral
was destroyed, does it still score goods

[building-merchants-guild]
I forgot my guild gold; which building pays gold every season

[building-church]
why does the church say +0

[building-barricade]
does the barricade help against barbarians; why does the barricade say +0

[building-palisade]
how much is the palisade against zombies; does the palisade help against orcs

[building-basilica]
which building can't be destroyed; the basilica is my rightmost building, what falls; I lost the battle and
the basilica is furthest right

[advisor-champion]
the guy who gives three stone

[advisor-wizard]
the guy who gives four gold

[advisor-master-hunter]
what are my options on the master hunter

[advisor-swordsmith]
what are my options on the swordsmith

[building-manor]
does the manor double the point for the strongest army

[enemies-goblins]
do goblins always destroy a building; what do goblins take
"""
