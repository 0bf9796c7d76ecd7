tale-cellars-name = Les Caves du meunier
tale-cellars-text = Chaque nuit, des sacs disparaissent du moulin, et le chien du meunier refuse désormais d'approcher l'escalier de la cave. Quelque chose s'est creusé un chemin par en dessous. Trouvez le chef des voleurs et réglez-lui son compte.
tale-cellars-goal = Tuer Grubbak, puis regagner l'escalier.
tale-cellars-chief = Grubbak
tale-cellars-trail = Une traînée de farine s'arrête au mur est. Chercher un passage secret pourrait expliquer pourquoi.
tale-cellars-savings = Les économies du meunier dorment sous les sacs. Il ne vous en refusera pas une part.
tale-cellars-order = Grubbak laisse tomber une lettre : « De la farine pour mille, à livrer au péage. Par ordre du Régent des Cendres. »

tale-tollhouse-name = Le Péage
tale-tollhouse-text = La farine volée est partie au péage du pont, où des orques font désormais payer le passage en sang. Tant qu'ils le tiennent, aucun secours n'atteindra la vallée. Montez par l'escalier de la rivière et n'en laissez aucun debout. L'ancien gardien possédait une épée que les orques redoutaient ; elle est peut-être encore dans son armurerie.
tale-tollhouse-goal = Tuer tous les monstres, puis regagner l'escalier.
tale-tollhouse-captain = Capitaine Skarn
tale-tollhouse-brute = Vieux Ronge-os
tale-tollhouse-sword = L'épée du gardien pend au fond du râtelier. Aucun orque n'a osé y toucher.
tale-tollhouse-horn = Un cor retentit. La patrouille du pont accourt dans votre dos !
tale-tollhouse-warning = Skarn crache ses derniers mots : « Le Régent ne craint que la vieille cloche, et elle a perdu sa langue. »

tale-barrow-name = Le Tumulus de la fondeuse
tale-barrow-text = Jadis, la grande cloche de la vallée tenait le mal loin des champs. Elle se tait depuis que sa fondeuse a été enterrée, le battant d'argent dans les bras. Descendez dans son tumulus et fouillez le grand tombeau. Ses gens reposent auprès d'elle, et ils ont le sommeil léger.
tale-barrow-goal = Trouver le battant d'argent, puis regagner l'escalier.
tale-barrow-clapper = Battant d'argent
tale-barrow-steward = Intendant blême
tale-barrow-sexton = Fossoyeur
tale-barrow-blade = Un chevalier de pierre tient une véritable épée. Elle s'illumine quand vous la lui ôtez des mains.
tale-barrow-tomb = Voici le tombeau de la fondeuse. Quand il n'y aura plus de monstre dans la salle, cherchez-y un trésor.
tale-barrow-waking = Le battant tinte contre la pierre, et dans tout le tumulus les morts se redressent. Courez à l'escalier !

tale-mine-name = La Mine de sel
tale-mine-text = Votre guide jurait que la vieille mine de sel était le plus court chemin vers la cloche. Il vous a fait descendre dans le puits, puis il a coupé la corde. Vous voilà dans une salle sans porte, mais un courant d'air agite votre torche. Sondez les murs. Quelque part à l'ouest, les mineurs avaient un escalier.
tale-mine-goal = Trouver l'escalier des mineurs, et sortir par là.
tale-mine-overseer = Contremaître Molg
tale-mine-giant = Géant de sel
tale-mine-talisman = Un mineur mort a encore son porte-bonheur au cou. Puisse-t-il mieux vous servir.
tale-mine-hunt = Un gong résonne dans les galeries. Les gardes sont à vos trousses !
tale-mine-daylight = La lumière du jour tombe sur l'escalier. Seuls le contremaître et ses gardes vous barrent la route.

tale-belfry-name = La Course au beffroi
tale-belfry-text = La cloche est suspendue tout au nord-est de l'abbaye en ruine, et l'armée du Régent n'est plus qu'à une colline. Ses éclaireurs arriveront à la cinquième manche, et il en viendra de pires toutes les quatre manches. Ne traînez pas. Une fois au beffroi, laissez le battant faire le reste.
tale-belfry-goal = Atteindre le beffroi, au nord-est.
tale-belfry-warden = Veilleur de pierre
tale-belfry-general = Général Hask
tale-belfry-wand = La baguette de l'abbé gît parmi ses papiers, encore tiède.
tale-belfry-scouts = Les éclaireurs sont dans l'abbaye. L'avant-garde arrive dans quatre manches.
tale-belfry-vanguard = L'avant-garde fait irruption. Les chevaliers du Régent arrivent dans quatre manches.
tale-belfry-knights = Les chevaliers sont là. Dans quatre manches, ce sera toute l'armée.
tale-belfry-army = L'armée déferle par toutes les brèches. Courez au beffroi !
tale-belfry-bell = Le battant bondit dans la cloche. Au premier coup, l'armée du Régent rompt les rangs et s'enfuit.

tale-forge-name = La Forge froide
tale-forge-text = Le Régent s'est réfugié dans sa citadelle, dont aucun bélier ne peut briser la porte. La sorcière Ysmeth en a forgé la serrure, et elle garde l'unique clé. Sa forge brûle d'une flamme froide derrière une porte dérobée, loin sous la colline. On dit qu'elle a aussi volé une armure célèbre, pour en percer le secret.
tale-forge-goal = Tuer Ysmeth et trouver la clé de fer, puis regagner l'escalier.
tale-forge-smith = Ysmeth
tale-forge-servant = Marteleur
tale-forge-key = Clé de fer
tale-forge-armour = L'armure volée repose sur l'établi. Aucun outil d'Ysmeth n'y a laissé la moindre éraflure.
tale-forge-frost = Le givre couvre le mur sud, et un marteau résonne derrière. Cherchez un passage secret.
tale-forge-statues = Ysmeth frappe son enclume, et des armures vides descendent des murs !
tale-forge-anvil = La flamme froide s'éteint avec Ysmeth. La clé doit être dans cette salle : cherchez-y un trésor.

tale-citadel-name = Le Régent des Cendres
tale-citadel-text = La clé de fer tourne. Le Régent des Cendres attend dans la grande salle, au cœur de sa citadelle. Il ne lui reste que la Garde noire, qui n'a jamais perdu un combat. Un seul bouclier noir détourne tout coup porté à ces soldats : frappez souvent, et ne gaspillez pas vos sorts. Finissez-en, et la vallée sera libre.
tale-citadel-goal = Tuer le Régent des Cendres.
tale-citadel-regent = Régent des Cendres
tale-citadel-marshal = Maréchal Corvane
tale-citadel-stores = Le chirurgien de la Garde a abandonné ses remèdes.
tale-citadel-gallery = « Tirez ! » Des arbalètes se lèvent à l'autre bout de la galerie.
tale-citadel-throne = Le Régent se lève de son trône. « À moi, ma Garde ! » Des bottes claquent dans la galerie derrière vous.
tale-citadel-end = Le Régent tombe en cendres, et la Garde noire dépose les armes. Au loin, la cloche se met à sonner.
