# The texts of the quests that come with Castellan.

tale-cellars-name = The Miller's Cellars
tale-cellars-text = Sacks vanish from the mill each night, and now the miller's dog will not go near the cellar stairs. Something has dug its way in from below. Find whoever leads the thieves, and put an end to him.
tale-cellars-goal = Slay Grubbak, then return to the stairs.
tale-cellars-chief = Grubbak
