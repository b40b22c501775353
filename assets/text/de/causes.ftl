### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = Abräumen
cause-x-square-title = X-Felder
cause-c-square-title = C-Felder
cause-gives-corner-title = Ecken verschenken
cause-misses-corner-title = Ecken nehmen
cause-wins-corner-title = Ecken erobern
cause-edge-capture-title = Schlagen an der Kante
cause-wedge-title = Keile
cause-unbalanced-edge-title = Unausgeglichene Kanten
cause-stoner-trap-title = Die Stoner-Falle
cause-stable-discs-title = Sichere Steine
cause-diagonal-title = Diagonalen beherrschen
cause-access-title = Zugang
cause-key-square-title = Schlüsselfelder
cause-poisoned-move-title = Vergiftete Züge
cause-tempo-title = Tempo
cause-quiet-move-title = Ruhige Züge
cause-wall-title = Wälle
cause-greed-title = Zu viel umdrehen
cause-mobility-title = Mobilität
cause-parity-title = Parität
cause-closed-region-title = Geschlossene Gebiete
cause-swindle-title = Schwindel
cause-pass-title = Passen
cause-counting-title = Zählen
cause-anti-corner-title = Lästige Ecken
cause-anti-edge-title = Lästige Kanten
cause-anti-mobility-title = Harmlose Züge
cause-anti-parity-title = Lästige letzte Züge
cause-anti-flips-title = Lästige Steine

because-advice = Spiel { $better }.
because-unknown = { $better } ist stärker als { $played }, auch wenn die nächsten Züge noch nicht zeigen, warum.
because-wall = Denn { $played } dreht { $count } Steine außen an der Gruppe um.
because-greed = Denn { $played } dreht { $count } Steine um, und jeder gibt { $opponent } etwas zum Überspringen.
because-open = Denn bei { $played } liegen die Steine offener da.
because-extra = Markiert sind die Züge, die { $better } verhindert.
because-safe-most = Ein sicherer Zug öffnet keinen Weg zu einer Ecke.
because-safe-fewest = Ein sicherer Zug nimmt keine Ecke und dreht keinen Stein an einer Kante um.
because-short-moves =
    Nach { $line } { $who ->
        [you] hast du
       *[onlooker] hat { $side }
    } { $count ->
        [0] gar keinen Zug
        [one] nur einen Zug
       *[other] nur { $count } Züge
    }. Mit { $roomy } wären es { $more }.
because-short-safe =
    Nach { $line } { $who ->
        [you] hast du
       *[onlooker] hat { $side }
    } { $count ->
        [0] keinen sicheren Zug
        [one] nur einen sicheren Zug
       *[other] nur { $count } sichere Züge
    }. Mit { $roomy } wären es { $more }.

cause-wipe-out-allows = Nach { $played } kann { $opponent } alle Steine umdrehen, und die Partie ist aus.
cause-x-square-allows = { $played } grenzt an die Ecke { $target }, und { $opponent } kann sie sofort nehmen.
cause-x-square-does = { $played } grenzt an die leere Ecke { $target }. { $opponent } kann den Stein später überspringen und die Ecke nehmen.
cause-x-square-spoils = { $played } grenzt an die leere Ecke { $target }. Über diesen Stein kann { $opponent } später dorthin kommen.
cause-c-square-allows = { $played } liegt direkt neben der Ecke { $target }, und { $opponent } kann sie sofort nehmen.
cause-c-square-does = { $played } liegt direkt neben der leeren Ecke { $target }, und { $opponent } kann sie bald nehmen.
cause-c-square-spoils = { $played } liegt direkt neben der leeren Ecke { $target }. Über diesen Stein kann { $opponent } später dorthin kommen.
cause-gives-corner-does = { $played } dreht { $key } um. Dadurch kann { $opponent } die Ecke { $target } nehmen.
cause-gives-corner-spoils = Nach { $played } kann { $opponent } die Ecke { $target } nehmen.
cause-gives-corner-allows = Nach { $played } kann { $opponent } { $key } spielen und später die Ecke { $target } nehmen.
cause-gives-corner-ignores = Nach { $played } kann { $opponent } immer noch die Ecke { $target } nehmen. { $better } verhindert das.
cause-misses-corner-allows = { $played } lässt die Ecke { $target } liegen, und { $opponent } nimmt sie zuerst.
cause-misses-corner-spoils = { $played } lässt die Ecke { $target } liegen, und im nächsten Zug ist sie nicht mehr erreichbar.
cause-misses-corner-misses = { $better } ist am besten: Das nimmt sofort eine Ecke, und dort kann ein Stein nie umgedreht werden.
cause-misses-corner-denies = { $better } ist am besten: Das nimmt eine Ecke und die Steine daneben an { edge-dative }, für immer.
cause-wins-corner-prepares = { $better } ist am besten: Das bringt später die Ecke { $target } ein.
cause-wins-corner-misses = { $better } ist am besten: Das droht, die Steine von { $opponent } an { edge-dative } zu überspringen und die Ecke { $target } zu nehmen.
cause-wins-corner-allows = Nach { $played } kann { $opponent } { $key } spielen und droht dann, { $edge } bis zur Ecke { $target } zu nehmen.
cause-edge-capture-does = { $opponent } kann { $played } mit { $key } entlang der Kante umdrehen, und dort ist der Stein schwer zurückzuholen.
cause-edge-capture-allows = Nach { $played } kann { $opponent } { $key } spielen und { $target } entlang der Kante umdrehen. Dort ist der Stein schwer zurückzuholen.
cause-edge-capture-ignores = Nach { $played } kann { $opponent } immer noch { $key } spielen und { $target } entlang der Kante umdrehen.
cause-edge-capture-misses = { $better } ist am besten: Das dreht { $target } entlang { edge-dative } um, wo { $opponent } den Stein nicht leicht zurückholen kann.
cause-edge-capture-denies = { $better } ist am besten: Das dreht { $target } entlang { edge-dative } um, bevor { $opponent } diese Kante mit { $key } nehmen kann.
cause-wedge-does = { $played } lässt auf { $target } eine Lücke. Dort schlüpft { $opponent } zwischen zwei Kantensteine und ist schwer umzudrehen.
cause-wedge-allows = Nach { $played } kann { $opponent } auf { $target } zwischen zwei Kantensteine schlüpfen und ist dort schwer umzudrehen.
because-wedge-later = Nach { $played } kann { $opponent } { $key } spielen und dann auf { $target } zwischen zwei Kantensteine schlüpfen. Dort ist der Stein schwer umzudrehen.
cause-wedge-misses = { $better } ist am besten: Der Stein schlüpft an { edge-dative } zwischen zwei Steine von { $opponent } und ist dort schwer umzudrehen.
cause-wedge-prepares = { $better } ist am besten: Das bereitet { $target } vor. Zwischen zwei Kantensteinen von { $opponent } ist der Stein dort schwer umzudrehen.
cause-wedge-sacrifices = { $better } ist am besten: Das opfert die Ecke { $key } für { $target }. Zwischen zwei Kantensteinen kann der Stein dort nicht umgedreht werden.
cause-unbalanced-edge-does = { $played } lässt an { edge-dative } eine Lücke neben der Ecke, und { $opponent } greift mit { $key } an.
cause-unbalanced-edge-allows = Nach { $played } kann { $opponent } mit { $key } eine Ecke anbieten. Wird sie genommen, schlüpft { $opponent } auf { $target } hinein und holt die nächste Ecke.
cause-unbalanced-edge-misses = { $better } ist am besten: Das bietet eine Ecke an. Nimmt { $opponent } sie, schlüpft { $target } daneben hinein und holt die nächste Ecke.
cause-stoner-trap-allows = Nach { $played } kann { $opponent } mit { $key } die Ecke { $target } bedrohen. Sie zu retten, kostet eine andere.
cause-stoner-trap-misses = { $better } ist am besten: Das zielt auf die Ecke { $target }. Um sie zu retten, muss { $opponent } eine andere hergeben.
cause-stable-discs-allows = Nach { $played } kann { $opponent } { $key } spielen. Dann lassen sich { $count } weitere Steine nie mehr umdrehen.
cause-stable-discs-misses = { $better } ist am besten: Danach lassen sich { $count } weitere Steine nie mehr umdrehen.
cause-diagonal-allows = Nach { $played } kann { $opponent } mit { $key } die ganze Diagonale halten. So ist die Ecke { $target } nicht erreichbar.
cause-diagonal-spoils = Nach { $played } bekommt { $opponent } mit { $key } einen Stein auf die Diagonale und kann so die Ecke { $target } erreichen.
cause-diagonal-misses = { $better } ist am besten: Das lässt { $opponent } keinen Stein auf der langen Diagonale und damit keinen Weg in die Ecke { $target }.
cause-diagonal-denies = { $better } ist am besten: Das bringt einen Stein auf die Diagonale von { $opponent } und öffnet so den Weg zur Ecke { $target }.
cause-access-does = { $played } dreht { $target } um. Dadurch kann { $opponent } { $key } spielen, die beste Antwort.
cause-access-allows = Nach { $played } kann { $opponent } { $key } spielen, die beste Antwort. Nach { $better } wäre { $key } nicht so gut.
because-reply-stopped = Nach { $played } kann { $opponent } { $key } spielen, die beste Antwort. Nach { $better } könnte { $opponent } dort nicht setzen.
because-reply = Nach { $played } kann { $opponent } { $key } spielen, die beste Antwort.
cause-access-leaves = Nach { $played } kann { $opponent } { $key } spielen, einen nützlichen Zug. Nach { $better } könnte { $opponent } dort nicht setzen.
cause-access-spoils = Mit { $played } geht der Zug { $key } verloren, der als Nächstes gebraucht wird.
cause-access-prepares = { $better } ist am besten: Das ermöglicht den Zug { $key }, der als Nächstes gebraucht wird.
cause-access-misses = { $better } ist am besten: Das entschärft { $key }, die beste Antwort von { $opponent }.
cause-access-denies = { $better } ist am besten: So kann { $opponent } nicht { $key } spielen, die beste Antwort auf { $played }.
cause-access-opens = Nach { $played } kann { $opponent } { $key } oder { $target } spielen, die zwei besten Antworten. Nach { $better } ginge keine davon so gut.
cause-key-square-allows = Nach { $played } kommt { $opponent } zuerst auf { $key }, und das ist für beide Seiten der beste Zug.
cause-key-square-leaves = Nach { $played } kommt { $opponent } zuerst auf { $key }. Es ist besser, dieses Feld jetzt zu nehmen.
cause-key-square-spoils = { $played } hätte warten können, { $key } aber nicht: Dort setzt jetzt { $opponent } zuerst.
cause-poisoned-move-does = { $played } dreht auch { $target } um. Dadurch kann { $opponent } { $key } spielen, die beste Antwort.
cause-poisoned-move-denies = { $better } ist am besten: Das verdirbt { $opponent } die beste Antwort, denn { $key } müsste dann auch { $target } umdrehen.
because-reply-spares = { $played } dreht { $target } um. So kann { $opponent } { $key } spielen, die beste Antwort, ohne { $disc } umdrehen zu müssen.
because-reply-gains = { $played } dreht { $target } um. So kann { $opponent } { $key } spielen, die beste Antwort, und dabei { $disc } umdrehen.
cause-tempo-spoils = { $played } nimmt eine Ecke, die warten könnte, und verbraucht so einen Zug, der später fehlt.
cause-tempo-misses = { $better } ist am besten: Das gibt { $opponent } keinen neuen sicheren Zug, und die werden für { $opponent } schon knapp.
cause-tempo-does = { $played } könnte warten, denn { $opponent } kann dort nicht setzen. Kommt { $better } zuerst, bleibt { $played } für später.
cause-tempo-prepares = Kommt { $better } zuerst, geht { $played } danach immer noch. Andersherum bekommt { $opponent } bald { $better }.
cause-tempo-hurries = Die Reihenfolge zählt: { $better } sollte zuerst kommen. { $played } und die Antwort { $key } können dann noch folgen.
cause-tempo-allows =
    Nach { $played } kann { $opponent } an der Kante { $key } spielen, die beste Antwort: Sie gibt { $who ->
        [you] dir
       *[onlooker] { $mover }
    } keinen neuen sicheren Zug.
cause-quiet-move-allows =
    Nach { $played } hat { $opponent } mit { $key } die beste Antwort: Sie dreht innen in der Gruppe um und gibt { $who ->
        [you] dir
       *[onlooker] { $mover }
    } { $count ->
        [0] keinen neuen Zug
        [one] nur einen neuen Zug
       *[other] nur { $count } neue Züge
    }.
cause-quiet-move-misses =
    { $better } ist am besten: Das bleibt innen und gibt { $opponent } weniger Platz. Die Steine berühren { $other ->
        [0] kein leeres Feld
        [one] ein leeres Feld
       *[other] { $other } leere Felder
    }, bei { $played } sind es { $count }.
because-tucked-in =
    { $better } ist am besten: Das bleibt innen und bewahrt mehr Züge für später. Die Steine berühren { $other ->
        [0] kein leeres Feld
        [one] ein leeres Feld
       *[other] { $other } leere Felder
    }, bei { $played } sind es { $count }.
cause-wall-does =
    { $played } dreht außen { $count } Steine um, { $better } { $other ->
        [0] keinen
        [one] nur einen
       *[other] nur { $other }
    }. { $opponent } kann sie überspringen und so neue Züge finden.
because-wall-later =
    { $played } dreht außen { $count } Steine um, { $better } { $other ->
        [0] keinen
        [one] nur einen
       *[other] nur { $other }
    }. Das kostet später im Spiel Züge.
because-outer-discs =
    { $played } dreht außen { $discs } um, { $better } nicht. { $opponent } kann { $count ->
        [one] diesen Stein
       *[other] diese Steine
    } überspringen und so neue Züge finden.
cause-wall-spoils = { $played } gibt { $opponent } { $count } neue Felder zum Setzen.
cause-greed-does =
    { $played } dreht { $count } Steine um, { $better } nur { $other ->
        [one] einen
       *[other] { $other }
    }. Jeder gibt { $opponent } etwas zum Überspringen und damit mehr Züge.
cause-mobility-does = Für { $opponent } wurden die sicheren Züge knapp, und { $played } liefert einen neuen: { $key }.
cause-mobility-spoils = Für { $opponent } wurden die sicheren Züge knapp, und { $played } liefert neue, zum Beispiel { $key }.
cause-mobility-allows =
    Nach { $played } und der Antwort { $key } { $count ->
        [0] bleibt kein sicherer Zug mehr
        [one] bleibt als sicherer Zug nur noch { $choices }
       *[other] bleiben als sichere Züge nur noch { $choices }
    }.
cause-mobility-prepares = { $better } ist am besten: Das lässt { $opponent } weniger sichere Züge als { $played }.
cause-parity-does = { $played } setzt in einen Bereich mit gerader Zahl leerer Felder. So bekommt { $opponent } das letzte, { $key }, und behält die umgedrehten Steine.
cause-parity-misses = { $better } ist am besten: Das setzt in einen Bereich mit einer ungeraden Zahl leerer Felder und sichert so auch das letzte, { $key }.
cause-parity-prepares = Kommt { $better } zuerst, lässt sich { $key } von { $opponent } mit { $target } beantworten. Nach { $played } bekommt { $opponent } beide Felder.
cause-closed-region-spoils = { $played } verbraucht einen Zug in einem Bereich, in dem { $opponent } nicht setzen kann. Der Zug ließe sich für später aufheben.
cause-closed-region-allows = { $played } lässt { $opponent } auf { $key } in einen Bereich hinein, in dem { $opponent } vorher nicht setzen konnte.
cause-swindle-allows = Nach { $played } kann { $opponent } sowohl { $key } als auch { $target } spielen, ohne dass dazwischen eine Antwort möglich ist.
cause-swindle-misses = { $better } ist am besten: Das bringt später auch { $target } ein, weil { $opponent } dort nicht antworten kann.
cause-pass-allows = { $played } führt dazu, dass nach { $key } von { $opponent } kein Zug möglich ist. Das heißt: einmal aussetzen.
cause-pass-misses = { $better } ist am besten: Bald hat { $opponent } keinen Zug und muss einmal aussetzen.
cause-counting-allows = Nach { $played } kann { $opponent } { $key } spielen und { $count } der dabei umgedrehten Steine bis zum Ende behalten.
cause-counting-misses = { $better } ist am besten: { $count } der dabei umgedrehten Steine holt { $opponent } nie zurück.
cause-anti-corner-does = { $played } nimmt eine Ecke, und die wird man nie wieder los.
cause-anti-corner-spoils =
    Nach { $played } und der Antwort { $key } { $count ->
        [one] bleibt
       *[other] bleiben
    } nur { $choices }. Also muss die Ecke { $target } genommen werden.
cause-anti-corner-allows = Nach { $played } bleibt bald nichts Besseres, als die Ecke { $target } zu nehmen, und die wird man nie wieder los.
cause-anti-corner-prepares = { $better } ist am besten: Bald bleibt { $opponent } nichts Besseres, als die Ecke { $target } für immer zu nehmen.
cause-anti-edge-does = { $played } dreht Steine entlang { edge-dative } um, und dort wird man sie schwer wieder los.
cause-anti-edge-spoils = { $played } setzt einen Stein an { $edge }, und dort wird man ihn schwer wieder los.
cause-anti-parity-does = Wer { $played } spielt, muss später { $key } füllen, das letzte Feld seines Bereichs, und behalten, was dabei umgedreht wird.
cause-anti-flips-does = { $count } der Steine, die { $played } umdreht, wird man nicht wieder los.
cause-anti-flips-misses = { $better } ist am besten: Selbst die beste Antwort, { $key }, dreht { $count } Steine um, die { $opponent } bis zum Ende nicht loswird.
