tale-cellars-name = Mlynářovy sklepy
tale-cellars-text = Ze mlýna noc co noc mizí pytle a mlynářův pes se už ke schodům do sklepa ani nepřiblíží. Něco se tam zespodu prohrabalo. Najděte toho, kdo zlodějům velí, a skoncujte s ním.
tale-cellars-goal = Zabijte Grubbaka a vraťte se ke schodům.
tale-cellars-chief = Grubbak
tale-cellars-trail = Moučná stopa končí u východní zdi. Zkuste hledat tajné dveře a možná zjistíte proč.
tale-cellars-savings = Pod pytli leží mlynářovy úspory. Jistě vám z nich díl dopřeje.
tale-cellars-order = Grubbakovi vypadne dopis: „Mouku pro tisíc mužů na mýtnici. Z rozkazu Popelavého regenta.“

tale-tollhouse-name = Mýtnice
tale-tollhouse-text = Ukradená mouka putovala do mýtnice na mostě, kde teď orkové vybírají mýto v krvi. Dokud ji drží, žádná pomoc se do údolí nedostane. Vnikněte dovnitř po schodech od řeky a nenechte naživu jediného. Starý mýtný míval meč, kterého se orkové báli; snad dosud visí v jeho zbrojnici.
tale-tollhouse-goal = Pobijte všechny nestvůry a vraťte se ke schodům.
tale-tollhouse-captain = Kapitán Skarn
tale-tollhouse-brute = Starý Hryz
tale-tollhouse-sword = Meč starého mýtného visí vzadu ve stojanu. Žádný ork se ho neodvážil dotknout.
tale-tollhouse-horn = Zazní roh. Za vašimi zády přibíhá hlídka z mostu!
tale-tollhouse-warning = Skarn ze sebe vyplivne poslední slova: „Regent se bojí jen starého zvonu, a ten přišel o srdce.“

tale-barrow-name = Zvonařčina mohyla
tale-barrow-text = Velký zvon kdysi chránil pole v údolí před vším zlem. Mlčí od chvíle, kdy zvonařku pohřbili s jeho stříbrným srdcem v náručí. Sestupte do její mohyly a prohledejte velkou hrobku. Leží tam s ní celá její čeleď a nespí zrovna tvrdě.
tale-barrow-goal = Najděte stříbrné srdce zvonu a vraťte se ke schodům.
tale-barrow-clapper = Stříbrné srdce zvonu
tale-barrow-steward = Bledý správce
tale-barrow-sexton = Hrobník
tale-barrow-blade = Kamenný rytíř svírá skutečný meč. Když mu ho berete z rukou, rozzáří se.
tale-barrow-tomb = Tohle je zvonařčina hrobka. Až v místnosti nebude žádná nestvůra, hledejte tu poklad.
tale-barrow-waking = Srdce zazvoní o kámen a po celé mohyle vstávají mrtví. Utíkejte ke schodům!

tale-mine-name = Solný důl
tale-mine-text = Váš průvodce se dušoval, že nejkratší cesta ke zvonu vede starým solným dolem. Spustil vás do šachty a pak přeřízl lano. Stojíte v komoře bez dveří, ale plamen pochodně se chvěje v průvanu. Prohledejte stěny. Někde na západě mívali horníci schodiště.
tale-mine-goal = Najděte schody horníků a odejděte po nich.
tale-mine-overseer = Dozorce Molg
tale-mine-giant = Solný obr
tale-mine-talisman = Mrtvý horník má stále na krku talisman pro štěstí. Kéž vám poslouží lépe.
tale-mine-hunt = Štolami duní gong. Stráže po vás jdou!
tale-mine-daylight = Na schody dopadá denní světlo. V cestě vám stojí už jen dozorce a jeho stráže.

tale-belfry-name = Závod ke zvonici
tale-belfry-text = Zvon visí až na severovýchodním konci zříceného opatství a Regentovo vojsko je hned za kopcem. Jeho zvědové dorazí v pátém kole a každá čtyři kola přijde něco horšího. Neotálejte. Jakmile stanete ve zvonici, srdce zvonu se postará o zbytek.
tale-belfry-goal = Dostaňte se do zvonice na severovýchodě.
tale-belfry-warden = Kamenný strážce
tale-belfry-general = Generál Hask
tale-belfry-wand = Mezi listinami leží opatova hůlka, ještě teplá.
tale-belfry-scouts = Zvědové jsou v opatství. Předvoj je čtyři kola za nimi.
tale-belfry-vanguard = Dovnitř se žene předvoj. Regentovi rytíři jsou čtyři kola za ním.
tale-belfry-knights = Rytíři dorazili. Za čtyři kola tu bude celé vojsko.
tale-belfry-army = Vojsko se valí dovnitř každou skulinou. Utíkejte do zvonice!
tale-belfry-bell = Srdce samo vklouzne do zvonu. S prvním úderem se Regentovo vojsko dává na útěk.

tale-forge-name = Studená kovárna
tale-forge-text = Regent uprchl do své citadely, jejíž bránu žádné beranidlo neprorazí. Zámek ukovala čarodějka Ysmeth a jediný klíč má u sebe. Její výheň hoří studeným plamenem za skrytými dveřmi hluboko pod kopcem. Prý také ukradla slavnou zbroj, aby zjistila, jak byla vyrobena.
tale-forge-goal = Zabijte Ysmeth, najděte železný klíč a vraťte se ke schodům.
tale-forge-smith = Ysmeth
tale-forge-servant = Buchar
tale-forge-key = Železný klíč
tale-forge-armour = Ukradená zbroj leží na ponku. Žádný z nástrojů na ní nezanechal ani škrábanec.
tale-forge-frost = Jižní zeď pokrývá jinovatka a za ní slyšíte kladivo. Hledejte tajné dveře.
tale-forge-statues = Ysmeth udeří do kovadliny a ze stěn sestupují prázdná brnění!
tale-forge-anvil = Studený plamen zhasíná spolu s Ysmeth. Klíč musí být v této místnosti: hledejte tu poklad.

tale-citadel-name = Popelavý regent
tale-citadel-text = Železný klíč se otáčí v zámku. Popelavý regent čeká v síni uprostřed citadely a z celého vojska mu zbyla jen Černá garda, která ještě nikdy neprohrála. Jediný černý štít odrazí každou ránu, která na ni míří, proto útočte často a kouzly neplýtvejte. Dokončete to a údolí bude svobodné.
tale-citadel-goal = Zabijte Popelavého regenta.
tale-citadel-regent = Popelavý regent
tale-citadel-marshal = Maršál Corvane
tale-citadel-stores = Ranhojič gardy tu nechal své léky.
tale-citadel-gallery = „Pal!“ Na konci galerie se zvedají kuše.
tale-citadel-throne = Regent vstává z trůnu. „Ke mně, gardo!“ V galerii za vámi duní kroky.
tale-citadel-end = Regent se rozpadá v popel a Černá garda skládá zbraně. V dálce se rozeznívá zvon.
