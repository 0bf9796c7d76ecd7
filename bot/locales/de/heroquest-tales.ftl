tale-cellars-name = Die Keller des Müllers
tale-cellars-text = Nacht für Nacht verschwinden Säcke aus der Mühle, und nun traut sich der Hund des Müllers nicht mehr an die Kellertreppe. Etwas hat sich von unten hereingegraben. Findet den Anführer der Diebe und macht ihm den Garaus.
tale-cellars-goal = Besiegt Grubbak und kehrt zur Treppe zurück.
tale-cellars-chief = Grubbak
tale-cellars-trail = Eine Mehlspur endet an der Ostwand. Eine Suche nach Geheimtüren könnte verraten, warum.
tale-cellars-savings = Unter den Säcken liegt das Ersparte des Müllers. Er wird euch einen Anteil gönnen.
tale-cellars-order = Grubbak lässt einen Brief fallen: „Mehl für tausend Mann zum Zollhaus. Auf Befehl des Aschenkönigs.“

tale-tollhouse-name = Das Zollhaus
tale-tollhouse-text = Das gestohlene Mehl ging ans Zollhaus auf der Brücke, wo nun Orcs ihren Blutzoll fordern. Solange sie es halten, erreicht keine Hilfe das Tal. Steigt über die Flusstreppe ein und lasst keinen übrig. Der alte Zöllner besaß ein Schwert, das die Orcs fürchteten; vielleicht hängt es noch in seiner Waffenkammer.
tale-tollhouse-goal = Besiegt alle Monster und kehrt zur Treppe zurück.
tale-tollhouse-captain = Hauptmann Skarn
tale-tollhouse-brute = Nagezahn
tale-tollhouse-sword = Das Schwert des Zöllners hängt ganz hinten im Waffenschrank. Kein Orc hat gewagt, es anzurühren.
tale-tollhouse-horn = Ein Horn ertönt. Hinter euch stürmt die Brückenwache herein!
tale-tollhouse-warning = Skarn spuckt seine letzten Worte aus: „Der König fürchtet nur die alte Glocke, und die hat ihre Zunge verloren.“

tale-barrow-name = Das Grab der Glockengießerin
tale-barrow-text = Einst hielt die große Glocke alles Böse von den Feldern des Tals fern. Sie schweigt, seit ihre Gießerin mit dem silbernen Klöppel im Arm begraben wurde. Steigt in ihr Hügelgrab hinab und durchsucht den großen Sarkophag. Ihr Gesinde liegt bei ihr, und es hat einen leichten Schlaf.
tale-barrow-goal = Findet den Silberklöppel und kehrt zur Treppe zurück.
tale-barrow-clapper = Silberklöppel
tale-barrow-steward = Gruftvogt
tale-barrow-sexton = Küster
tale-barrow-blade = Ein steinerner Ritter hält ein echtes Schwert. Es leuchtet auf, als ihr es ihm aus den Händen nehmt.
tale-barrow-tomb = Hier ruht die Glockengießerin. Sucht nach Schätzen, sobald kein Monster mehr im Raum ist.
tale-barrow-waking = Der Klöppel klirrt gegen den Stein, und im ganzen Grab richten sich die Toten auf. Lauft zur Treppe!

tale-mine-name = Das Salzbergwerk
tale-mine-text = Euer Wegführer schwor, das alte Salzbergwerk sei der schnellste Weg zur Glocke. Er ließ euch in den Schacht hinab und kappte dann das Seil. Ihr steht in einer Kammer ohne Tür, doch eure Fackel flackert im Luftzug. Sucht die Wände ab. Irgendwo im Westen hatten die Bergleute eine Treppe.
tale-mine-goal = Findet die Treppe der Bergleute und entkommt über sie.
tale-mine-overseer = Aufseher Molg
tale-mine-giant = Salzkoloss
tale-mine-talisman = Ein toter Bergmann trägt noch seinen Glücksbringer. Möge er euch mehr nützen.
tale-mine-hunt = Ein Gong dröhnt durch die Stollen. Die Wachen jagen euch!
tale-mine-daylight = Tageslicht fällt auf die Treppe. Nur der Aufseher und seine Wachen stehen euch noch im Weg.

tale-belfry-name = Wettlauf zum Glockenturm
tale-belfry-text = Die Glocke hängt ganz im Nordosten der verfallenen Abtei, und das Heer des Königs steht schon hinter dem nächsten Hügel. In der fünften Runde sind seine Späher hier, und alle vier Runden folgt Schlimmeres. Trödelt nicht. Steht ihr erst im Glockenturm, tut der Klöppel den Rest.
tale-belfry-goal = Erreicht den Glockenturm im Nordosten.
tale-belfry-warden = Steinwächter
tale-belfry-general = General Hask
tale-belfry-wand = Das Zepter des Abts liegt zwischen seinen Papieren. Es ist noch warm.
tale-belfry-scouts = Die Späher sind in der Abtei. In vier Runden folgt die Vorhut.
tale-belfry-vanguard = Die Vorhut stürmt herein. In vier Runden folgen die Ritter des Königs.
tale-belfry-knights = Die Ritter sind da. In vier Runden ist das ganze Heer hier.
tale-belfry-army = Das Heer strömt durch jede Bresche. Lauft zum Glockenturm!
tale-belfry-bell = Der Klöppel springt in die Glocke. Beim ersten Schlag stiebt das Heer des Königs auseinander und flieht.

tale-forge-name = Die kalte Schmiede
tale-forge-text = Der König ist in seine Zitadelle geflohen, und kein Rammbock bricht ihr Tor. Die Hexe Ysmeth hat das Schloss geschmiedet und hütet den einzigen Schlüssel. Tief unter dem Hügel, hinter einer verborgenen Tür, brennt ihre Esse mit kalter Flamme. Es heißt, sie habe auch eine berühmte Rüstung gestohlen, um ihr Geheimnis zu ergründen.
tale-forge-goal = Besiegt Ysmeth, findet den Eisenschlüssel und kehrt zur Treppe zurück.
tale-forge-smith = Ysmeth
tale-forge-servant = Hammerknecht
tale-forge-key = Eisenschlüssel
tale-forge-armour = Die gestohlene Rüstung liegt auf der Werkbank. Kein Werkzeug hat auch nur einen Kratzer hinterlassen.
tale-forge-frost = Raureif bedeckt die Südwand, und dahinter hört ihr einen Hammer. Sucht nach einer Geheimtür.
tale-forge-statues = Ysmeth schlägt auf ihren Amboss, und leere Rüstungen steigen von den Wänden!
tale-forge-anvil = Mit Ysmeth erlischt die kalte Flamme. Der Schlüssel muss in diesem Raum sein: Sucht hier nach Schätzen.

tale-citadel-name = Der Aschenkönig
tale-citadel-text = Der Eisenschlüssel dreht sich. Der Aschenkönig wartet in der Halle im Herzen seiner Zitadelle. Von seinem Heer ist ihm nur die Schwarze Garde geblieben, die noch nie einen Kampf verloren hat. Ein schwarzer Schild genügt ihr gegen jeden Hieb, also schlagt oft zu und setzt eure Zauber klug ein. Bringt es zu Ende, und das Tal ist frei.
tale-citadel-goal = Besiegt den Aschenkönig.
tale-citadel-regent = Aschenkönig
tale-citadel-marshal = Marschall Corvane
tale-citadel-stores = Der Feldscher der Garde hat seine Arzneien zurückgelassen.
tale-citadel-gallery = „Schießt!“ Am Ende der Galerie heben sich Armbrüste.
tale-citadel-throne = Der König erhebt sich vom Thron. „Zu mir, Garde!“ Hinter euch hallen Stiefel durch die Galerie.
tale-citadel-end = Der König zerfällt zu Asche, und die Schwarze Garde streckt die Waffen. In der Ferne beginnt die Glocke zu läuten.
