tale-cellars-name = Mlynárove pivnice
tale-cellars-text = Z mlyna každú noc miznú vrecia a mlynárov pes sa už k schodom do pivnice ani nepriblíži. Niečo sa sem podhrabalo zdola. Nájdite vodcu zlodejov a skoncujte s ním.
tale-cellars-goal = Zabite Grubbaka a vráťte sa ku schodom.
tale-cellars-chief = Grubbak
tale-cellars-trail = Múčna stopa sa končí pri východnej stene. Prečo asi? Skúste pohľadať tajné dvere.
tale-cellars-savings = Pod vrecami ležia mlynárove úspory. Iste vám z nich dožičí.
tale-cellars-order = Grubbakovi vypadol list: „Múku pre tisíc chlapov, do mýtnice. Na rozkaz Popolavého regenta.“

tale-tollhouse-name = Mýtnica
tale-tollhouse-text = Ukradnutá múka putovala do mýtnice na moste, kde teraz orkovia vyberajú mýto v krvi. Kým ju držia, do údolia sa nedostane žiadna pomoc. Vlezte dnu po schodoch od rieky a nenechajte ani jedného na nohách. Starý mýtnik mal meč, ktorého sa orkovia báli; možno ešte visí v jeho zbrojnici.
tale-tollhouse-goal = Zabite všetky netvory a vráťte sa ku schodom.
tale-tollhouse-captain = Kapitán Skarn
tale-tollhouse-brute = Starý Hryzo
tale-tollhouse-sword = Mýtnikov meč visí vzadu na stojane. Žiadny ork sa ho neodvážil dotknúť.
tale-tollhouse-horn = Zaznie roh. Za chrbtom vám dnu vbieha hliadka z mosta!
tale-tollhouse-warning = Skarn precedí posledné slová: „Regent sa bojí len starého zvona, a ten prišiel o srdce.“

tale-barrow-name = Zvonolejárkina mohyla
tale-barrow-text = Veľký zvon kedysi chránil polia v údolí pred všetkým zlom. Mlčí odvtedy, čo ženu, ktorá ho odliala, pochovali s jeho strieborným srdcom v náručí. Zostúpte do jej mohyly a prehľadajte veľkú hrobku. Leží tam s ňou celá jej čeľaď a nespí tvrdo.
tale-barrow-goal = Nájdite strieborné srdce zvona a vráťte sa ku schodom.
tale-barrow-clapper = Strieborné srdce zvona
tale-barrow-steward = Bledý správca
tale-barrow-sexton = Hrobár
tale-barrow-blade = Kamenný rytier drží skutočný meč. Keď mu ho beriete z rúk, rozžiari sa.
tale-barrow-tomb = Toto je zvonolejárkina hrobka. Keď v miestnosti nebude netvor, hľadajte v nej poklad.
tale-barrow-waking = Srdce zvona cinkne o kameň a v celej mohyle vstávajú mŕtvi. Utekajte ku schodom!

tale-mine-name = Soľná baňa
tale-mine-text = Sprievodca prisahal, že najkratšia cesta k zvonu vedie starou soľnou baňou. Spustil vás do šachty a potom prerezal lano. Stojíte v komore bez dverí, no plameň fakle sa chveje v prievane. Prehľadajte steny. Niekde na západe mali baníci schodisko.
tale-mine-goal = Nájdite banícke schody a odíďte po nich.
tale-mine-overseer = Dozorca Molg
tale-mine-giant = Soľný obor
tale-mine-talisman = Mŕtvy baník má ešte na krku talizman pre šťastie. Nech vám poslúži lepšie.
tale-mine-hunt = Štôlňami duní gong. Stráže vám idú po krku!
tale-mine-daylight = Na schody dopadá denné svetlo. V ceste vám stojí už len dozorca so strážami.

tale-belfry-name = Preteky k zvonici
tale-belfry-text = Zvon visí na severovýchodnom konci zrúcaného opátstva a regentovo vojsko je za najbližším kopcom. Jeho zvedovia tu budú v piatom kole a každé štyri kolá príde niečo horšie. Neotáľajte. Len čo zastanete vo zvonici, srdce zvona sa postará o zvyšok.
tale-belfry-goal = Dostaňte sa do zvonice na severovýchode.
tale-belfry-warden = Kamenný strážca
tale-belfry-general = Generál Hask
tale-belfry-wand = Medzi opátovými listinami leží jeho prútik, ešte teplý.
tale-belfry-scouts = Zvedovia sú v opátstve. Predvoj je štyri kolá za nimi.
tale-belfry-vanguard = Dnu sa rúti predvoj. Regentovi rytieri sú štyri kolá za ním.
tale-belfry-knights = Rytieri dorazili. O štyri kolá tu bude celé vojsko.
tale-belfry-army = Vojsko sa valí dnu každou dierou v múre. Utekajte do zvonice!
tale-belfry-bell = Srdce samo vskočí do zvona. Po prvom údere sa regentovo vojsko rozpŕchne.

tale-forge-name = Studená vyhňa
tale-forge-text = Regent ušiel do svojej citadely a jej bránu neprerazí žiadne baranidlo. Zámok ukula čarodejnica Ysmeth a má od neho jediný kľúč. Jej vyhňa horí studeným plameňom za skrytými dverami hlboko pod kopcom. Vraj ukradla aj slávne brnenie, aby zistila, ako ho vyrobili.
tale-forge-goal = Zabite Ysmeth, nájdite železný kľúč a vráťte sa ku schodom.
tale-forge-smith = Ysmeth
tale-forge-servant = Kladivár
tale-forge-key = Železný kľúč
tale-forge-armour = Ukradnuté brnenie leží na stole. Žiadny z jej nástrojov ho ani neškrabol.
tale-forge-frost = Južnú stenu pokrýva srieň a spoza nej počuť kladivo. Hľadajte tajné dvere.
tale-forge-statues = Ysmeth udrie do nákovy a zo stien zostupujú prázdne brnenia!
tale-forge-anvil = Studený plameň hasne spolu s Ysmeth. Kľúč musí byť v tejto miestnosti: hľadajte v nej poklad.

tale-citadel-name = Popolavý regent
tale-citadel-text = Železný kľúč sa otočí. Popolavý regent čaká v sieni uprostred citadely a z vojska mu ostala len Čierna garda, ktorá ešte nikdy neprehrala. Jediný čierny štít odrazí celý útok na ňu, preto udierajte často a kúzlami neplytvajte. Skoncujte s ním a údolie bude slobodné.
tale-citadel-goal = Zabite Popolavého regenta.
tale-citadel-regent = Popolavý regent
tale-citadel-marshal = Maršal Corvane
tale-citadel-stores = Ranhojič gardy tu nechal svoje lieky.
tale-citadel-gallery = „Páľ!“ Na konci galérie sa dvíhajú kuše.
tale-citadel-throne = Regent vstáva z trónu. „Garda, ku mne!“ V galérii za vami dupú čižmy.
tale-citadel-end = Regent sa rozsype na popol a Čierna garda skladá zbrane. V diaľke sa rozozvučí zvon.
