### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = Das geht, aber ein anderer Zug dreht mehr Reihen um: { $best } auf einmal. Such ihn!
lesson-wrong-pass = Weiß kann noch setzen, auf { $reply }. Such den Zug, nach dem Weiß nichts einschließen kann.
lesson-wrong-end = Die Partie geht weiter: Weiß spielt { $reply }. Such den Zug, der sie beendet.
lesson-wrong-corner = Oh nein! Weiß nimmt die Ecke { $reply } und behält sie für immer.
lesson-wrong-danger = Hoppla! Über deinen Stein auf { $square } kommt Weiß in die Ecke { $reply }.
lesson-wrong-few = Das dreht mehr Steine um und gibt Weiß { $count } Züge zur Auswahl. Weiß wählt { $reply }.
lesson-wrong-edge = Weiß spielt { $reply } und dreht deine Steine entlang der Kante um.
lesson-wrong-wedge = Weiß füllt die Lücke auf { $reply }, und die Chance ist weg.
lesson-wrong-stable = Weiß kommt dir auf { $reply } zuvor und versperrt den Weg. Bau von deiner Ecke aus an.
lesson-wrong-mobility = Das lässt Weiß { $count } Züge, und Weiß wählt { $reply }. Es geht mit weniger.
lesson-wrong-frontier = Du hast außen an der Gruppe umgedreht, neben leeren Feldern. Weiß antwortet mit { $reply }.
lesson-wrong-squeeze = Weiß hat noch einen sicheren Zug: { $reply }. Nimm ihn weg.
lesson-wrong-parity = Weiß hat im selben Loch mit { $reply } geantwortet. Du verlierst { $yours } zu { $theirs }.
lesson-wrong-count = Zu viel wurde zurückgedreht. Am Ende verlierst du mit { $yours } zu { $theirs } Steinen.
lesson-wrong-shun = Oh nein! Jetzt können { $count } deiner Steine nie mehr umgedreht werden, und jeder zählt gegen dich.
lesson-wrong-unload = Weiß entwischt mit { $reply }. Lass Weiß nichts außer einer Ecke.

lesson-first-title = Deine ersten Züge
lesson-first-about = Das ganze Spiel in einer Minute
lesson-first-1-ask = Du spielst Schwarz. Wähle einen Punkt und schließ so einen weißen Stein zwischen zwei schwarzen ein.
lesson-first-1-right = Eingeschlossen! Der weiße Stein dreht sich um und gehört jetzt dir.
lesson-first-2-ask = Du kannst eine ganze Reihe einschließen: quer, nach oben, nach unten oder schräg. Probier es!
lesson-first-2-right = { $count } Steine auf einmal! Jeder Zug muss mindestens einen einschließen.
lesson-first-3-ask = Jetzt ohne Punkte. Finde die weiße Reihe, die ohne Lücke an deinem schwarzen Stein endet, und setz ans andere Ende.
lesson-first-3-right = Gefunden! Du und Weiß, ihr wechselt euch ab. Wenn du nichts einschließen kannst, musst du passen, also aussetzen.
lesson-first-4-ask = Wenn niemand mehr setzen kann, gewinnt die Seite mit mehr Steinen. Du liegst hinten. Spiel den letzten Zug!
lesson-first-4-right = Du gewinnst { $yours } zu { $theirs }! Das ist schon das ganze Spiel. Jetzt kannst du loslegen.

lesson-directions-title = Viele Reihen auf einmal
lesson-directions-about = Ein Zug kann in alle Richtungen umdrehen
lesson-directions-1-ask = Ein Zug dreht jede Reihe um, die er einschließt. Finde den Zug, der zwei Reihen umdreht.
lesson-directions-1-right = Zwei Reihen mit einem Stein!
lesson-directions-2-ask = Schau quer, senkrecht und schräg. Kannst du drei Reihen umdrehen?
lesson-directions-2-right = Drei Reihen! Alle werden umgedreht: Aussuchen geht nicht.
lesson-directions-3-ask = Noch einmal. Welcher Zug dreht drei Reihen um?
lesson-directions-3-right = Gut gemacht! Schau vor jedem Zug in alle acht Richtungen.

lesson-passing-title = Passen und Spielende
lesson-passing-about = Was passiert, wenn es keinen Zug gibt
lesson-passing-1-ask = Wer nichts einschließen kann, muss passen. Finde den Zug, nach dem Weiß festsitzt.
lesson-passing-1-right = Weiß muss passen, also setzt du noch mal, auf { $reply }. Passen darfst du nur, wenn du festsitzt.
lesson-passing-2-ask = Lass Weiß wieder passen. Welchen weißen Zug kannst du wegnehmen?
lesson-passing-2-right = Zwei Züge hintereinander für dich! Passen beendet die Partie nicht.
lesson-passing-3-ask = Die Partie endet, wenn beide festsitzen, auch wenn noch Felder frei sind. Mach deinen Zug und sieh selbst.
lesson-passing-3-right = Niemand kann das letzte Feld nutzen, also wird gezählt: Du gewinnst { $yours } zu { $theirs }.
lesson-passing-4-ask = Ohne Steine könnte Weiß nie wieder setzen. Dreh sie alle um!
lesson-passing-4-right = Alles abgeräumt! Die Partie ist aus, und du gewinnst.

lesson-corners-title = Ecken
lesson-corners-about = Steine, die nie umgedreht werden
lesson-corners-1-ask = Hinter eine Ecke kommt niemand, also wird ein Stein dort nie umgedreht. Nimm eine, bevor Weiß es tut!
lesson-corners-1-right = Die bleibt dir! Eine Raute markiert jeden Stein, der für immer sicher ist.
lesson-corners-2-ask = Ihr wollt beide dieselbe Ecke, und du bist dran.
lesson-corners-2-right = Auch die Steine, die entlang der Kante an deine Ecke anschließen, sind sicher.
lesson-corners-3-ask = Prüf vor jedem Zug alle vier Ecken. Ist eine zu haben?
lesson-corners-3-right = Geschafft! Die Ecken sind die besten Felder auf dem Brett.

lesson-danger-title = X- und C-Felder
lesson-danger-about = Die Fallen neben einer Ecke
lesson-danger-1-ask = Die Felder mit X berühren schräg eine leere Ecke. Ein Stein dort verschenkt oft die Ecke. Setz an eine sichere Stelle.
lesson-danger-1-right = Gut. Du hast das X-Feld gemieden, also kommt Weiß nicht in die Ecke.
lesson-danger-2-ask = Die Felder mit C liegen neben einer leeren Ecke. Auch sie können Fallen sein. Setz an eine sichere Stelle.
lesson-danger-2-right = Richtig. Auf dem C-Feld hätte Weiß dich eingeschlossen und die Ecke genommen.
lesson-danger-3-ask = Überall Fallen! Finde einen Zug, der keine Ecke verschenkt.
lesson-danger-3-right = Sicher! Diese Felder sind nur gefährlich, solange ihre Ecke leer ist.

lesson-few-title = Anfangs wenige Steine
lesson-few-about = Warum sich Gier nicht lohnt
lesson-few-1-ask = Gezählt wird erst am Ende. Mit vielen Steinen bietest du Weiß anfangs bloß mehr zum Einschließen. Dreh möglichst wenige um.
lesson-few-1-right = Klein ist stark. Weiß hat nur die markierten Züge. Jeder größere Zug hätte Weiß mehr Felder geöffnet.
lesson-few-2-ask = Sei nicht gierig. Welcher Zug dreht am wenigsten um?
lesson-few-2-right = Ja. Jeder größere Zug hätte Weiß mehr Auswahl gegeben.
lesson-few-3-ask = Noch einmal: Bleib klein.
lesson-few-3-right = Gut gemacht! Behalte anfangs wenige Steine und sammle sie am Ende ein.

lesson-edges-title = Kanten
lesson-edges-about = Keile, Wälle und sichere Steine
lesson-edges-1-ask = Ein Kantenstein kann nur entlang seiner Kante umgedreht werden. Oben will Weiß dich gleich umdrehen. Schlag zuerst zu!
lesson-edges-1-right = Der Angreifer gehört dir, und deine Kante ist eine geschlossene Reihe.
lesson-edges-2-ask = Weiß hat an der rechten Kante eine Lücke gelassen. Schlüpf hinein.
lesson-edges-2-right = Das ist ein Keil. Weiß liegt schon auf beiden Seiten und hat kein Feld mehr, um ihn einzuschließen.
lesson-edges-3-ask = Steine, die nie mehr umgedreht werden können, heißen sicher. Sie wachsen von einer Ecke aus. Hol dir möglichst viele.
lesson-edges-3-right = { $count } sichere Steine! Sie zählen am Ende alle für dich.

lesson-mobility-title = Mobilität und Front
lesson-mobility-about = Nimm der Gegenseite die Züge weg
lesson-mobility-1-ask = Viele Züge zur Auswahl zu haben, nennt man Mobilität. Lass Weiß möglichst wenige Züge.
lesson-mobility-1-right = Weiß hat nur noch die markierten Züge. Wer so wenig Auswahl hat, muss bald einen schlechten Zug spielen.
lesson-mobility-2-ask = Steine neben einem leeren Feld bilden die Front. Weiß braucht deine Frontsteine zum Setzen. Dreh nur innen in der Gruppe um.
lesson-mobility-2-right = Das ist ein ruhiger Zug. Du hast an der Front nichts umgedreht.
lesson-mobility-3-ask = Jetzt mach Druck! Nimm Weiß den letzten sicheren Zug weg.
lesson-mobility-3-right = Egal, was Weiß spielt: Du bekommst eine Ecke. Dafür ist Mobilität gut.

lesson-parity-title = Parität
lesson-parity-about = Hol dir den letzten Zug in jedem Loch
lesson-parity-1-ask = Wer zuletzt in ein Loch setzt, behält meist die umgedrehten Steine. Ein Loch hat ein Feld, das andere zwei. Fang im ungeraden an.
lesson-parity-1-right = Weiß muss im anderen Loch anfangen, und du machst es zu. Du gewinnst { $yours } zu { $theirs }.
lesson-parity-2-ask = Zähl die Felder in jedem Loch. Welches Loch ist ungerade?
lesson-parity-2-right = In beiden Löchern hast du den letzten Zug. Du gewinnst { $yours } zu { $theirs }.
lesson-parity-3-ask = Drei Felder im einen Loch, zwei im anderen. Wo fängst du an?
lesson-parity-3-right = Ungerade Löcher zuerst: Das ist Parität. Du gewinnst { $yours } zu { $theirs }.

lesson-counting-title = Zählen
lesson-counting-about = Rechne das Endspiel genau aus
lesson-counting-1-ask = Zwei Felder sind übrig. Zähl für jedes, was du umdrehst, und zieh ab, was Weiß zurückdreht.
lesson-counting-1-right = Mit dem kleineren Zug bleibt dir mehr. Du gewinnst { $yours } zu { $theirs }.
lesson-counting-2-ask = Drei Felder: erst du, dann Weiß, dann wieder du. Spiel beide Wege zuerst im Kopf durch.
lesson-counting-2-right = Gut gezählt! Du gewinnst { $yours } zu { $theirs }.
lesson-counting-3-ask = Vier Felder, und nur ein Zug gewinnt. Lass dir Zeit.
lesson-counting-3-right = Du gewinnst { $yours } zu { $theirs }. So spielt man im Verein eine Partie zu Ende.

lesson-six-title = Das kleine Brett
lesson-six-about = 6×6: Hier geht es schnell um Ecken
lesson-six-1-ask = Auf 6×6 gelten dieselben Regeln, aber eine Ecke ist nie weit. Finde den einzigen sicheren Zug.
lesson-six-1-right = Ja. Jeder andere Zug hätte eine Ecke verschenkt.
lesson-six-2-ask = Sichere Züge gehen hier schnell aus. Nimm Weiß den letzten weg.
lesson-six-2-right = Egal, was Weiß spielt: Du nimmst eine Ecke.
lesson-six-3-ask = Auch das Ende kommt schnell. Zähl dich zum Sieg.
lesson-six-3-right = Du gewinnst { $yours } zu { $theirs }. Zum Spielen wähle 6×6 unter „Neue Partie“.

lesson-anti-title = Anti-Reversi
lesson-anti-about = Wer weniger Steine hat, gewinnt
lesson-anti-1-ask = Auf dem lila Brett gewinnt, wer weniger Steine hat. Ein Stein, der sich nicht umdrehen lässt, ist jetzt eine Last. Wähle gut.
lesson-anti-1-right = Gut. Du hast die Ecke liegen lassen, also kannst du deine Steine noch loswerden.
lesson-anti-2-ask = Verschenk eine Ecke. Lass Weiß keinen anderen Zug!
lesson-anti-2-right = Weiß kann nur eine Ecke nehmen und wird sie nie wieder los.
lesson-anti-3-ask = Zähl bis zum Ende durch, damit du zum Schluss weniger Steine hast als Weiß.
lesson-anti-3-right = Du gewinnst mit nur { $yours } Steinen, Weiß hat { $theirs }!

lesson-captures-title = Schlagen an der Kante
lesson-captures-about = Wer kann entlang der Kante umdrehen?
lesson-captures-wrong = Weiß antwortet mit { $reply }. Schau dir jede Kante an: Wer kann dort schlagen?
lesson-captures-1-ask = Schlagen heißt, Steine entlang einer Kante umzudrehen. Weiß will gleich c8 schlagen. Schlag zuerst!
lesson-captures-1-right = Drei Kantensteine gehören dir, und die Drohung von Weiß ist weg.
lesson-captures-2-ask = Neben deiner Ecke liegt ein weißer Stein. Schlag ihn, bevor Weiß ihn mit den anderen verbindet.
lesson-captures-2-right = Geschlagen! Diese Steine schließen an deine Ecke an, also sind sie sicher.
lesson-captures-3-ask = Auch ein Stein, den du an die Kante setzt, kann geschlagen werden. Finde das Kantenfeld, auf dem er sicher ist.
lesson-captures-3-right = Sicher. Mit Weiß auf beiden Seiten kann dich nichts schlagen.

lesson-access-title = Zugang
lesson-access-about = Halte Weiß von den guten Feldern fern
lesson-access-wrong = Weiß hat mit { $reply } einen guten Zug. Frag dich bei jedem Stein, den du umdrehst: Was öffnet oder versperrt er?
lesson-access-1-ask = Du hast Zugang zu einem Feld, wenn du dort setzen kannst. Dank e2 hat Weiß Zugang zu g4. Nimm ihn weg.
lesson-access-1-right = Du hast e2 umgedreht, also kann Weiß nicht mehr g4 spielen.
lesson-access-2-ask = Der weiße Stein auf c5 gibt Zugang zu guten Feldern weiter oben in der Spalte, etwa c3. Nimm diesen Stein weg.
lesson-access-2-right = Jetzt ist c5 schwarz, und Weiß kann in dieser Spalte nichts mehr nutzen.
lesson-access-3-ask = Weiß will auf b8. Finde den Stein, der Weiß den Zugang gibt, und dreh ihn um.
lesson-access-3-right = Du hast e5 umgedreht, und Weiß kommt nicht mehr auf b8.

lesson-poison-title = Vergiftete Züge
lesson-poison-about = Wenn ein Zug mehr umdreht, als er soll
lesson-poison-wrong = Weiß antwortet mit { $reply }. Prüf alle Richtungen: Was würde jeder Zug umdrehen?
lesson-poison-1-ask = b7 sieht nützlich aus, ist aber vergiftet: Es dreht auch b6 um, und das öffnet a7 für Weiß. Finde einen sauberen Zug.
lesson-poison-1-right = Ja. Ein Zug dreht in alle Richtungen um, ob du willst oder nicht.
lesson-poison-2-ask = Du kannst auch die Züge von Weiß vergiften. Weiß hat mit g6 einen ruhigen Zug. Sorg dafür, dass er mehr umdreht, als Weiß will.
lesson-poison-2-right = Jetzt würde g6 auch e6 und f7 umdrehen und ist nicht mehr ruhig.
lesson-poison-3-ask = Weiß will gleich f8 spielen, was wenig kostet. Vergifte den Zug.
lesson-poison-3-right = Jetzt würde f8 die ganze Spalte umdrehen und dir neue Züge geben.

lesson-tempo-title = Tempo
lesson-tempo-about = Reservezüge und wann man sie nutzt
lesson-tempo-wrong = Weiß antwortet mit { $reply }, und jetzt musst du wieder einen Zug finden.
lesson-tempo-1-ask = Öffnet dein Zug für Weiß kein sicheres Feld, ist Weiß dran, ohne dass es dich etwas kostet. Das ist ein Tempogewinn. Finde einen.
lesson-tempo-1-right = Weiß hat keinen neuen sicheren Zug und muss einen der alten verbrauchen.
lesson-tempo-2-ask = Weiß kann nicht verhindern, dass du a1 nimmst. Das ist also ein Reservezug. Heb ihn auf und spiel, was nicht warten kann.
lesson-tempo-2-right = Gut. Die Ecke ist noch für dich da, wenn du einen Zug brauchst.
lesson-tempo-3-ask = Die Ecke a8 würde Weiß einen Zug daneben geben. Sie kann warten. Was kannst du vorher spielen?
lesson-tempo-3-right = Jetzt muss Weiß einen Zug finden, und du hast die Ecke noch in Reserve.

lesson-diagonals-title = Diagonalen
lesson-diagonals-about = Wann ein X-Feld sicher ist
lesson-diagonals-wrong = Weiß antwortet mit { $reply }. Schau auf die lange Diagonale: Wessen Steine liegen darauf?
lesson-diagonals-1-ask = Weiß beherrscht die Diagonale ab a1: Du hast dort keinen Stein und kannst die Ecke nicht nehmen. Durchbrich die Diagonale!
lesson-diagonals-1-right = Ein schwarzer Stein auf der Diagonale genügt. Die Ecke gehört dir.
lesson-diagonals-2-ask = Weiß hat das X-Feld g7 gespielt. Durchbrich die Diagonale so, dass Weiß sie nicht flicken kann.
lesson-diagonals-2-right = Weiß kann deinen Stein nicht zurückdrehen, und du nimmst h8.
lesson-diagonals-3-ask = Jetzt du. Spiel ein X-Feld und lass Weiß keinen Stein auf dessen Diagonale.
lesson-diagonals-3-right = Du beherrschst die Diagonale, also kann Weiß h1 nicht nehmen.

lesson-unbalanced-title = Unausgeglichene Kanten
lesson-unbalanced-about = Biete eine Ecke, gewinne eine Kante
lesson-unbalanced-wrong = Weiß antwortet mit { $reply }. Finde die Lücke in der weißen Kante und spiel das X-Feld daneben.
lesson-unbalanced-1-ask = Die linke Kante von Weiß ist unausgeglichen: Sie hat nur an einem Ende eine Lücke. Biete Weiß die Ecke an diesem Ende an.
lesson-unbalanced-1-right = Weiß nimmt die Ecke, und du setzt einen Keil. Danach kannst du a8 nehmen und die Kante dazu.
lesson-unbalanced-2-ask = Fünf weiße Steine und eine Lücke. Greif die unausgeglichene Kante an.
lesson-unbalanced-2-right = Nimmt Weiß h1, setzt du einen Keil und gewinnst a1. Wenn nicht, hattest du einen Gratiszug.
lesson-unbalanced-3-ask = Noch einmal. Welche Kante von Weiß ist unausgeglichen?
lesson-unbalanced-3-right = Gut gemacht! Und pass auf, dass du selbst keine solche Kante hinterlässt.

lesson-stoner-title = Die Stoner-Falle
lesson-stoner-about = Ein Angriff, gegen den nichts hilft
lesson-stoner-wrong = Weiß antwortet mit { $reply }. Welche Kante kann Weiß nur verteidigen, wenn dabei ein X-Feld umgedreht wird?
lesson-stoner-1-ask = Du hältst das X-Feld b7. Greif die untere Kante von Weiß an und droh, h8 zu nehmen.
lesson-stoner-1-right = Um deinen Stein zu schlagen, muss Weiß auch b7 umdrehen, und du nimmst a8. Das ist die Stoner-Falle.
lesson-stoner-2-ask = Dein Stein auf g2 hat die Falle gestellt. Lass sie zuschnappen.
lesson-stoner-2-right = Weiß verliert so oder so eine Ecke: h1, wenn Weiß schlägt, sonst a1.
lesson-stoner-3-ask = Jetzt stell die Falle selbst. Beginne mit einem X-Feld neben der rechten Kante von Weiß.
lesson-stoner-3-right = Erst das X-Feld, dann der Angriff mit h3. Weiß kann nicht beide Ecken retten.

lesson-regions-title = Geschlossene Gebiete
lesson-regions-about = Löcher, in die nur du setzen kannst
lesson-regions-wrong = Weiß antwortet mit { $reply }. Heb dir das Loch auf, das für Weiß geschlossen ist, und nimm, was Weiß nehmen könnte.
lesson-regions-1-ask = Weiß kann nicht auf a5 setzen. Dieses Loch ist also geschlossen und wartet auf dich. Spiel, was nicht wartet.
lesson-regions-1-right = Du warst vor Weiß da, und a5 bleibt dir.
lesson-regions-2-ask = Einer deiner Züge liegt in einem geschlossenen Loch. Heb ihn bis zuletzt auf und wähle unter den anderen.
lesson-regions-2-right = Ja. Du hast a7 noch in Reserve, wenn die anderen Züge ausgehen.
lesson-regions-3-ask = Nur du kannst auf d1 setzen. Lass das Feld frei und finde einen Zug, nach dem es geschlossen bleibt.
lesson-regions-3-right = Gut gemacht! Ein geschlossenes Loch ist ein Reservezug, den dir niemand nehmen kann.

lesson-swindles-title = Schwindel
lesson-swindles-about = Nimm beide Felder eines Paars
lesson-swindles-wrong = Weiß antwortet mit { $reply }. Such einen Zug, nach dem Weiß nicht auf das Feld daneben setzen kann.
lesson-swindles-1-ask = In einem Loch mit zwei Feldern bekommt meist jede Seite eines. Finde den Zug, der dir beide bringt.
lesson-swindles-1-right = Weiß kann nicht auf a8 setzen, also bekommst du auch dieses Feld. Das nennt man Schwindel.
lesson-swindles-2-ask = Die Ecke lockt, aber Weiß würde daneben antworten. Findest du einen Schwindel?
lesson-swindles-2-right = Von a8 aus kann Weiß nichts umdrehen, und beide Felder gehören dir.
lesson-swindles-3-ask = Schau auf die zwei Felder neben der weißen Ecke. In welcher Reihenfolge kannst du beide spielen?
lesson-swindles-3-right = Alle beide! Bevor du in ein Zweierloch setzt, prüf, ob Weiß das andere Feld bekommt.
