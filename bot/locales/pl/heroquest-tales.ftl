tale-cellars-name = Piwnice młynarza
tale-cellars-text = Co noc z młyna znikają worki, a pies młynarza omija teraz schody do piwnicy szerokim łukiem. Coś podkopało się od spodu. Znajdźcie herszta złodziei i skończcie z nim.
tale-cellars-goal = Zabijcie Grubbaka i wróćcie do schodów.
tale-cellars-chief = Grubbak
tale-cellars-trail = Ślad z mąki urywa się pod wschodnią ścianą. Poszukajcie ukrytych drzwi, a może się to wyjaśni.
tale-cellars-savings = Pod workami leżą oszczędności młynarza. Nie poskąpi wam części.
tale-cellars-order = Grubbak upuszcza list: „Mąka dla tysiąca, do rogatki. Z rozkazu Popielnego Regenta”.

tale-tollhouse-name = Rogatka
tale-tollhouse-text = Skradziona mąka trafiła do rogatki na moście, gdzie orkowie pobierają teraz myto we krwi. Póki ją trzymają, żadna pomoc nie dotrze do doliny. Wejdźcie schodami od rzeki i nie oszczędźcie żadnego. Stary mytnik miał miecz, którego bali się orkowie; może wciąż wisi w jego zbrojowni.
tale-tollhouse-goal = Zabijcie wszystkie potwory i wróćcie do schodów.
tale-tollhouse-captain = Kapitan Skarn
tale-tollhouse-brute = Stary Gryz
tale-tollhouse-sword = Miecz mytnika wisi w głębi stojaka. Żaden ork nie śmiał go tknąć.
tale-tollhouse-horn = Rozlega się róg. Za waszymi plecami wbiega patrol z mostu!
tale-tollhouse-warning = Skarn cedzi ostatnie słowa: „Regent boi się tylko starego dzwonu, a ten stracił serce”.

tale-barrow-name = Kurhan ludwisarki
tale-barrow-text = Wielki dzwon odpędzał niegdyś wszelkie zło od pól doliny. Milczy, odkąd ludwisarkę, która go odlała, pochowano z jego srebrnym sercem w ramionach. Zejdźcie do kurhanu i przeszukajcie wielki grobowiec. Leżą tam też jej domownicy, a sen mają lekki.
tale-barrow-goal = Znajdźcie srebrne serce dzwonu i wróćcie do schodów.
tale-barrow-clapper = Srebrne serce dzwonu
tale-barrow-steward = Blady Zarządca
tale-barrow-sexton = Grabarz
tale-barrow-blade = Kamienny rycerz trzyma prawdziwy miecz. Ostrze jarzy się, gdy wyjmujesz je z jego dłoni.
tale-barrow-tomb = To grobowiec ludwisarki. Gdy w komnacie nie będzie potworów, poszukajcie tu skarbu.
tale-barrow-waking = Serce dzwonu dźwięczy o kamień i w całym kurhanie podnoszą się umarli. Biegiem do schodów!

tale-mine-name = Kopalnia soli
tale-mine-text = Przewodnik przysięgał, że najkrótsza droga do dzwonu wiedzie przez starą kopalnię soli. Spuścił was do szybu, po czym przeciął linę. Stoicie w komorze bez drzwi, ale płomień pochodni drży w przeciągu. Przeszukajcie ściany. Gdzieś na zachodzie górnicy mieli schody.
tale-mine-goal = Znajdźcie schody górników i wyjdźcie nimi.
tale-mine-overseer = Nadzorca Molg
tale-mine-giant = Solny Olbrzym
tale-mine-talisman = Martwy górnik wciąż ma na szyi talizman. Oby tobie przyniósł więcej szczęścia.
tale-mine-hunt = Po chodnikach niesie się gong. Straże ruszają w pościg!
tale-mine-daylight = Na schody pada światło dnia. Na drodze stoi już tylko nadzorca ze strażą.

tale-belfry-name = Wyścig do dzwonnicy
tale-belfry-text = Dzwon wisi na północno-wschodnim krańcu zrujnowanego opactwa, a armia Regenta jest tuż za wzgórzem. Jego zwiadowcy dotrą tu w piątej rundzie, a potem co cztery rundy nadciągnie coś gorszego. Nie zwlekajcie. Gdy staniecie w dzwonnicy, serce dzwonu zrobi resztę.
tale-belfry-goal = Dotrzyjcie do dzwonnicy na północnym wschodzie.
tale-belfry-warden = Kamienny Strażnik
tale-belfry-general = Generał Hask
tale-belfry-wand = Wśród papierów opata leży jego różdżka, jeszcze ciepła.
tale-belfry-scouts = Zwiadowcy są w opactwie. Straż przednia nadejdzie za cztery rundy.
tale-belfry-vanguard = Wdziera się straż przednia. Rycerze Regenta nadejdą za cztery rundy.
tale-belfry-knights = Nadeszli rycerze. Za cztery rundy będzie tu cała armia.
tale-belfry-army = Armia wlewa się każdym wyłomem. Biegiem do dzwonnicy!
tale-belfry-bell = Serce samo wskakuje do dzwonu. Po pierwszym uderzeniu armia Regenta idzie w rozsypkę.

tale-forge-name = Zimna kuźnia
tale-forge-text = Regent uciekł do swojej cytadeli, a jej bramy nie skruszy żaden taran. Zamek wykuła czarodziejka Ysmeth i to ona ma jedyny klucz. Jej kuźnia płonie zimnym ogniem za ukrytymi drzwiami, głęboko pod wzgórzem. Podobno ukradła też słynną zbroję, by poznać sekret jej wykonania.
tale-forge-goal = Zabijcie Ysmeth, znajdźcie żelazny klucz i wróćcie do schodów.
tale-forge-smith = Ysmeth
tale-forge-servant = Młotnik
tale-forge-key = Żelazny klucz
tale-forge-armour = Na stole leży skradziona zbroja. Żadne narzędzie Ysmeth nawet jej nie drasnęło.
tale-forge-frost = Południową ścianę pokrywa szron, a zza niej słychać młot. Poszukajcie ukrytych drzwi.
tale-forge-statues = Ysmeth uderza w kowadło i ze ścian schodzą puste zbroje!
tale-forge-anvil = Zimny ogień gaśnie wraz z Ysmeth. Klucz musi być w tej komnacie: poszukajcie tu skarbu.

tale-citadel-name = Popielny Regent
tale-citadel-text = Żelazny klucz obraca się w zamku. Popielny Regent czeka w sali w sercu cytadeli. Z całej armii została mu tylko Czarna Gwardia, która nigdy nie przegrała walki. Jedna czarna tarcza odbija każdy wymierzony w nią cios, więc uderzajcie często i mądrze używajcie zaklęć. Skończcie z nim, a dolina będzie wolna.
tale-citadel-goal = Zabijcie Popielnego Regenta.
tale-citadel-regent = Popielny Regent
tale-citadel-marshal = Marszałek Corvane
tale-citadel-stores = Medyk Gwardii zostawił tu swoje leki.
tale-citadel-gallery = „Strzelać!” Na końcu galerii unoszą się kusze.
tale-citadel-throne = Regent wstaje z tronu. „Gwardia, do mnie!” W galerii za wami dudnią buty.
tale-citadel-end = Regent rozsypuje się w popiół, a Czarna Gwardia składa broń. W oddali zaczyna bić dzwon.
