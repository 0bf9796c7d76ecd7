refused-no-game-here = V tomto kanáli sa nič nehrá. Hru založí `/game new` a tie tvoje ukáže `/game list`.
refused-game-not-installed = Hra { $game } už v tomto botovi nie je nainštalovaná. Nič sa nestratilo: prevádzkovateľ ju môže nainštalovať znova.
refused-no-such-table = Tá hra tu už nie je.
refused-unknown-control = Tá voľba je z inej verzie bota. Aktuálny panel zobrazí `/game show`.
refused-table-is-lobby = Hra sa ešte nezačala. Kto ju založil, môže použiť `/game start`.
refused-table-is-playing = Hra sa už začala. Či je voľné miesto, ukáže `/game seat`.
refused-table-is-finished = Tá hra sa skončila. Ďalšiu založí `/game new`.
refused-table-is-cancelled = Tá čakáreň je zatvorená. Ďalšiu otvorí `/game new`.
refused-channel-busy = V tomto kanáli sa už hrá. Do kanála či vlákna sa zmestí jedna hra, tak použi iný.
refused-channel-not-allowed = Na tomto serveri sa hrá v { $channels }.
refused-no-thread = Tu nemôžem otvoriť vlákno. Použi iný kanál alebo popros správcu, nech mi dovolí vytvárať verejné vlákna.
refused-permissions = V tomto kanáli potrebujem tieto oprávnenia: **{ $permissions }**. Nič sa nestratilo: popros o ne správcu a skús to znova.
refused-server-has-too-many = Tento server už má najvyšší povolený počet otvorených hier ({ $most }). Niektorá sa musí najprv skončiť.
refused-person-has-too-many = Jeden človek môže byť najviac v { $most } otvorených hrách. Ukáže ich `/game list`.
refused-too-fast = To je viac ako { $most ->
    [one] { $most } kliknutie
    [few] { $most } kliknutia
   *[other] { $most } kliknutí
} za sekundu, takže toto sa neráta. Skús to o chvíľu.
refused-storage = Práve nemôžem zapisovať do databázy, nič sa nezmenilo. Skús to o chvíľu a ak to potrvá, daj vedieť prevádzkovateľovi bota.
refused-by-discord = Discord neprijal moju odpoveď. Tvoja akcia sa však vykonala.
unsent-access = Do { $channel } nemôžem písať, pretože tam nemám prístup. Do súkromného vlákna ma pozveš zmienkou. Ak nie som medzi členmi servera, správca ma musí pridať cez **Add App** v mojom profile. Inak tam potrebujem oprávnenie **Zobraziť kanál (View Channel)**.
unsent-permission = Do { $channel } nemôžem písať, pretože mi chýba oprávnenie. Správca zistí ktoré pomocou `/server check`.
unsent-gone = Do { $channel } nemôžem písať, pretože je zmazaný alebo zamknutý.
unsent-other = Do { $channel } nemôžem písať (chyba { $code }). Správca môže príčinu hľadať pomocou `/server check`.
unsent-remedy = Rozohraná hra je v bezpečí a jej hodiny stoja: `/game show` to skúsi znova a `/game move-here` ju prenesie inam. Novú hru treba založiť znova. Pri turnaji použi `/tournament show`, pri kampani `/campaign show`.
unsent-yet = ⏳ Je to uložené, ale Discord teraz moje správy neprijíma. Objavia sa, len čo to pôjde, a dovtedy čas na ťah nebeží.
broken-off = ⏳ Práve ma vypínajú, takže to musím prerušiť. Keď budem späť, pozri sa, či to prešlo, a ak nie, skús to znova.
plain-panel = Discord neprijal ovládanie tohto panela. Príkazy fungujú ďalej: `/move`, `/hand`, `/game join`, `/game start`.
refused-fault = Niečo sa u mňa pokazilo, hra ostáva, ako bola. Prevádzkovateľ bota nájde príčinu v logu.
refused-not-seated = V tejto hre nehráš. Do čakárne sa pridáš cez `/game join` a voľné miesta neskôr ukáže `/game seat`.
refused-not-your-turn = Nie si na rade, teraz hrá **{ $name }**. Keď budeš, dám ti vedieť.
refused-not-your-seat = To nie je tvoje miesto.
refused-seat-is-away = Tvoje miesto drží počítač. Vezmi si ho späť cez `/game seat`.
refused-stale = Tá voľba už neplatí, nič sa nezmenilo. Použi najnovší panel.
refused-illegal-move = To sa teraz zahrať nedá. Vyber si z panela alebo zo zoznamu, ktorý ukáže `/move`.
refused-unclear-move = To sedí na { $count ->
    [one] { $count } možnosť
    [few] { $count } možnosti
   *[other] { $count } možností
}. Vyber si zo zoznamu, ktorý ukáže `/move`.
refused-nothing-to-undo = Nie je čo vrátiť. Vracať sa dá len po hod, žrebovanie, odhalenie alebo rozhodnutie iného hráča.
refused-already-seated = V tejto hre už miesto máš.
refused-table-is-full = Stôl je plný: má { $most ->
    [one] { $most } miesto
    [few] { $most } miesta
   *[other] { $most } miest
}.
refused-party-is-full = Družina je plná, najvyšší počet hrdinov je { $most }. Kto si v ponuke vyberie rolu zloducha, dostane miesto navyše.
refused-too-few-seats = Na túto hru treba aspoň { $least } hráčov. Počkaj, kým sa niekto pridá, alebo pridaj počítač.
refused-creator-only = To môže len ten, kto čakáreň založil, alebo správca servera.
refused-managers-only = To môže len ten, kto smie spravovať tento server.
refused-join-first = Najprv sa pridaj do hry: tlačidlá za hosťa budeš stláčať ty.
refused-no-guests = V tejto hre sú karty tajné, takže každý potrebuje vlastný účet.
refused-bad-guest-name = Meno hosťa musí mať 1 až { $most } znakov.
refused-name-taken = Niekto pri tomto stole sa už volá { $name }.
refused-hero-taken = Tohto hrdinu už má { $name }.
refused-heroes-are-dealt = V tejto čakárni sa hrdinovia žrebujú.
refused-seat-not-available = To miesto už nie je voľné.
refused-they-are-not-seated = Ten človek v tejto hre nehrá.
refused-they-are-seated = Ten človek už v tejto hre miesto má.
refused-bots-cannot-play = Iný bot si sadnúť nemôže.
refused-already-halted = Hra je pozastavená alebo spí. Znova ju spustí `/game resume`.
refused-not-halted = Hra už beží.
refused-vote-is-over = O tom sa už nehlasuje.
refused-too-many-channels = Na zozname môže byť najviac { $most } kanálov. Prázdny zoznam povoľuje všetky.
refused-not-overdue = Tento ťah ešte nemešká.
refused-turn-is-over = Tento ťah je už odohraný.
refused-nudging-yourself = Hra čaká na teba.
refused-nudged-lately = Pripomienka odišla len nedávno. Ďalšiu môžeš poslať { $when }.
refused-unknown-zone = Časové pásmo „{ $name }“ nepoznám. Napíš veľké mesto vo svojom okolí, skratku ako SEČ alebo posun ako UTC+2.
refused-zone-first = Najprv si nastav časové pásmo cez `/me time-zone`.
refused-too-many-quiet-hours = Nočný pokoj môže trvať najviac { $most } hodín.
refused-too-much-vacation = Zvyšné dni dovolenky na týchto dvanásť mesiacov: { $left } z { $most }.
permission-view-channel = Zobraziť kanál (View Channel)
permission-send-messages = Posielať správy (Send Messages)
permission-send-messages-in-threads = Posielať správy vo vláknach (Send Messages in Threads)
permission-create-public-threads = Vytvárať verejné vlákna (Create Public Threads)
permission-attach-files = Prikladať súbory (Attach Files)
permission-read-message-history = Čítať históriu správ (Read Message History)
