### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = Cappotti
cause-x-square-title = Caselle X
cause-c-square-title = Caselle C
cause-gives-corner-title = Regalare gli angoli
cause-misses-corner-title = Prendere gli angoli
cause-wins-corner-title = Conquistare gli angoli
cause-edge-capture-title = Catture sul bordo
cause-wedge-title = Cunei
cause-unbalanced-edge-title = Bordi sbilanciati
cause-stoner-trap-title = La trappola di Stoner
cause-stable-discs-title = Pedine stabili
cause-diagonal-title = Controllo della diagonale
cause-access-title = Accesso
cause-key-square-title = Caselle chiave
cause-poisoned-move-title = Mosse avvelenate
cause-tempo-title = Tempo
cause-quiet-move-title = Mosse tranquille
cause-wall-title = Muri
cause-greed-title = Girare troppe pedine
cause-mobility-title = Mobilità
cause-parity-title = Parità
cause-closed-region-title = Regioni chiuse
cause-swindle-title = Raggiri
cause-pass-title = Passare il turno
cause-counting-title = Conteggio
cause-anti-corner-title = Angoli indesiderati
cause-anti-edge-title = Bordi indesiderati
cause-anti-mobility-title = Mosse innocue
cause-anti-parity-title = Ultime mosse indesiderate
cause-anti-flips-title = Pedine indesiderate

because-advice = Gioca { $better }.
because-unknown = { $better } è più forte di { $played }, anche se dalle prossime mosse non si vede perché.

because-wall = Questo perché { $played } gira { $count } pedine all’esterno del gruppo.
because-greed = Questo perché { $played } gira { $count } pedine, e ognuna dà al { $opponent } qualcosa da scavalcare.
because-open = Questo perché { $played } lascia le pedine più allo scoperto.
because-extra = I segni mostrano quelle che { $better } impedisce.

because-safe-most = Una mossa è sicura se non apre la strada a un angolo.
because-safe-fewest = Una mossa sicura non prende angoli e non gira pedine sui bordi.

because-short-moves =
    Dopo { $line }, { $who ->
        [you] resti
       *[onlooker] il { $side } resta
    } { $count ->
        [0] senza mosse
        [one] con una sola mossa
       *[other] con appena { $count } mosse
    }, mentre { $roomy } ne lascerebbe { $more }.
because-short-safe =
    Dopo { $line }, { $who ->
        [you] resti
       *[onlooker] il { $side } resta
    } { $count ->
        [0] senza mosse sicure
        [one] con una sola mossa sicura
       *[other] con appena { $count } mosse sicure
    }, mentre { $roomy } ne lascerebbe { $more }.

cause-wipe-out-allows = { $played } permette al { $opponent } di girare tutte le pedine, e così la partita finisce.
cause-x-square-allows = { $played } tocca l’angolo { $target } e permette al { $opponent } di prenderlo subito.
cause-x-square-does = { $played } tocca l’angolo vuoto { $target }, così più tardi il { $opponent } può scavalcare la pedina e prendere quell’angolo.
cause-x-square-spoils = { $played } tocca l’angolo vuoto { $target } e dà al { $opponent } una pedina da scavalcare per arrivarci più tardi.
cause-c-square-allows = { $played } è proprio accanto all’angolo { $target } e permette al { $opponent } di prenderlo subito.
cause-c-square-does = { $played } è proprio accanto all’angolo vuoto { $target } e presto permette al { $opponent } di prenderlo.
cause-c-square-spoils = { $played } è proprio accanto all’angolo vuoto { $target } e dà al { $opponent } una pedina da scavalcare per arrivarci più tardi.
cause-gives-corner-does = { $played } gira { $key }, e questo permette al { $opponent } di prendere l’angolo { $target }.
cause-gives-corner-spoils = { $played } permette al { $opponent } di prendere l’angolo { $target }.
cause-gives-corner-allows = { $played } permette al { $opponent } di giocare { $key } e poi di prendere l’angolo { $target }.
cause-gives-corner-ignores = { $played } lascia il { $opponent } libero di prendere l’angolo { $target }, cosa che { $better } impedisce.
cause-misses-corner-allows = { $played } rinuncia all’angolo { $target }, e il { $opponent } lo prende per primo.
cause-misses-corner-spoils = { $played } rinuncia all’angolo { $target }, che al turno dopo è fuori portata.
cause-misses-corner-misses = { $better } è la migliore: prende subito un angolo, dove una pedina non può mai essere girata.
cause-misses-corner-denies = { $better } è la migliore: prende per sempre un angolo e le pedine accanto, sul { $edge }.
cause-wins-corner-prepares = { $better } è la migliore: porta a conquistare l’angolo { $target }.
cause-wins-corner-misses = { $better } è la migliore: minaccia di scavalcare le pedine del { $opponent } sul { $edge } e di prendere l’angolo { $target }.
cause-wins-corner-allows = { $played } permette al { $opponent } di giocare { $key } e minacciare di prendere il { $edge } fino all’angolo { $target }.
cause-edge-capture-does = Con { $key } il { $opponent } può girare { $played } lungo il bordo, dove è difficile riprendersi la pedina.
cause-edge-capture-allows = { $played } permette al { $opponent } di giocare { $key } e girare { $target } lungo il bordo, dove è difficile riprendersi la pedina.
cause-edge-capture-ignores = { $played } lascia il { $opponent } libero di giocare { $key } e girare { $target } lungo il bordo.
cause-edge-capture-misses = { $better } è la migliore: gira { $target } lungo il { $edge }, dove il { $opponent } non può riprenderla facilmente.
cause-edge-capture-denies = { $better } è la migliore: gira { $target } lungo il { $edge }, prima che il { $opponent } possa prendere quel bordo con { $key }.
cause-wedge-does = { $played } lascia un varco in { $target }, dove il { $opponent } si infila tra due pedine del bordo ed è difficile girarlo.
cause-wedge-allows = { $played } permette al { $opponent } di infilarsi in { $target }, tra due pedine del bordo, dove è difficile girarlo.
because-wedge-later = { $played } permette al { $opponent } di giocare { $key } e poi infilarsi in { $target }, tra due pedine del bordo, dove è difficile girarlo.
cause-wedge-misses = { $better } è la migliore: si infila tra due pedine del { $opponent } sul { $edge }, dove è difficile girarla.
cause-wedge-prepares = { $better } è la migliore: prepara { $target }, tra due pedine del { $opponent } sul bordo, dove è difficile girarla.
cause-wedge-sacrifices = { $better } è la migliore: cede l’angolo { $key } per avere { $target }, tra due pedine del bordo, dove non può essere girata.
cause-unbalanced-edge-does = { $played } lascia un varco accanto all’angolo sul { $edge }, che il { $opponent } attacca con { $key }.
cause-unbalanced-edge-allows = { $played } permette al { $opponent } di offrire un angolo con { $key }. Se viene preso, il { $opponent } si infila in { $target } e conquista l’altro angolo.
cause-unbalanced-edge-misses = { $better } è la migliore: offre un angolo. Se il { $opponent } lo prende, { $target } si infila lì accanto e conquista l’altro angolo.
cause-stoner-trap-allows = { $played } permette al { $opponent } di giocare { $key } e minacciare l’angolo { $target }. Per salvarlo bisogna cederne un altro.
cause-stoner-trap-misses = { $better } è la migliore: punta all’angolo { $target }, che il { $opponent } può salvare solo cedendone un altro.
cause-stable-discs-allows = { $played } permette al { $opponent } di giocare { $key }, dopo di che altre { $count } pedine non potranno più essere girate.
cause-stable-discs-misses = { $better } è la migliore: mette al sicuro altre { $count } pedine, che non potranno più essere girate.
cause-diagonal-allows = { $played } permette al { $opponent } di avere tutta la diagonale con { $key }, così l’angolo { $target } è fuori portata.
cause-diagonal-spoils = { $played } permette al { $opponent } di avere una pedina sulla diagonale con { $key }, e così di arrivare all’angolo { $target }.
cause-diagonal-misses = { $better } è la migliore: lascia il { $opponent } senza pedine sulla diagonale lunga, e quindi senza una via per l’angolo { $target }.
cause-diagonal-denies = { $better } è la migliore: ottiene una pedina sulla diagonale del { $opponent }, e questo apre la strada all’angolo { $target }.
cause-access-does = { $played } gira { $target }, e questo permette al { $opponent } di giocare { $key }, la risposta migliore.
cause-access-allows = { $played } permette al { $opponent } di giocare { $key }, la risposta migliore. Dopo { $better }, { $key } non sarebbe così buona.
because-reply-stopped = { $played } permette al { $opponent } di giocare { $key }, la risposta migliore. Dopo { $better } non potrebbe giocare lì.
because-reply = { $played } permette al { $opponent } di giocare { $key }, la risposta migliore.
cause-access-leaves = { $played } permette al { $opponent } di giocare { $key }, una mossa utile. Dopo { $better } non potrebbe giocare lì.
cause-access-spoils = { $played } fa perdere la mossa in { $key }, che serve subito dopo.
cause-access-prepares = { $better } è la migliore: apre una mossa in { $key }, che serve subito dopo.
cause-access-misses = { $better } è la migliore: toglie forza alla migliore risposta del { $opponent }, { $key }.
cause-access-denies = { $better } è la migliore: impedisce al { $opponent } di giocare { $key }, la risposta migliore dopo { $played }.
cause-access-opens = { $played } permette al { $opponent } di giocare { $key } o { $target }, le due risposte migliori. Dopo { $better } nessuna funzionerebbe così bene.
cause-key-square-allows = { $played } lascia che il { $opponent } arrivi per primo in { $key }, la mossa migliore per entrambi.
cause-key-square-leaves = { $played } lascia che il { $opponent } arrivi per primo in { $key }. È meglio prendere subito quella casella.
cause-key-square-spoils = { $played } poteva aspettare, { $key } invece no: ora il { $opponent } gioca lì per primo.
cause-poisoned-move-does = { $played } gira anche { $target }, e questo permette al { $opponent } di giocare { $key }, la risposta migliore.
cause-poisoned-move-denies = { $better } è la migliore: rovina la migliore risposta del { $opponent }, { $key }, che dovrebbe girare anche { $target }.
because-reply-spares = { $played } gira { $target }, così il { $opponent } può giocare { $key }, la risposta migliore, senza dover girare { $disc }.
because-reply-gains = { $played } gira { $target }, così il { $opponent } può giocare { $key }, la risposta migliore, e girare con essa { $disc }.
cause-tempo-spoils = { $played } prende un angolo che poteva aspettare, e così consuma una mossa che servirà più tardi.
cause-tempo-misses = { $better } è la migliore: non dà nuove mosse sicure al { $opponent }, che le sta finendo.
cause-tempo-does = { $played } poteva aspettare, perché il { $opponent } non può giocare lì. Giocando prima { $better }, resta per dopo.
cause-tempo-prepares = Giocando prima { $better }, resta il tempo per { $played }. Nell’ordine inverso, il { $opponent } prende presto { $better }.
cause-tempo-hurries = L’ordine conta: prima va giocata { $better }. { $played } e la risposta { $key } possono venire dopo.
cause-tempo-allows =
    { $played } permette al { $opponent } di giocare { $key } sul bordo, la risposta migliore: { $who ->
        [you] non ti dà
       *[onlooker] non dà al { $mover }
    } nuove mosse sicure.
cause-quiet-move-allows =
    { $played } permette al { $opponent } di giocare { $key }, la risposta migliore: gira dentro il gruppo e { $count ->
        [0] non apre nuove mosse
        [one] apre una sola nuova mossa
       *[other] apre solo { $count } nuove mosse
    } per { $who ->
        [you] te
       *[onlooker] il { $mover }
    }.
cause-quiet-move-misses =
    { $better } è la migliore: resta al coperto, così dà meno spazio al { $opponent }. Le sue pedine { $other ->
        [0] non toccano caselle vuote
        [one] toccano una casella vuota
       *[other] toccano { $other } caselle vuote
    }, contro { $count } con { $played }.
because-tucked-in =
    { $better } è la migliore: resta al coperto, così conserva più mosse per dopo. Le sue pedine { $other ->
        [0] non toccano caselle vuote
        [one] toccano una casella vuota
       *[other] toccano { $other } caselle vuote
    }, contro { $count } con { $played }.
cause-wall-does =
    { $played } gira { $count } pedine all’esterno, contro { $other ->
        [0] nessuna
       *[other] { $other }
    } con { $better }. Il { $opponent } può scavalcarle per trovare nuove mosse.
because-wall-later =
    { $played } gira { $count } pedine all’esterno, contro { $other ->
        [0] nessuna
       *[other] { $other }
    } con { $better }. Questo costa mosse più avanti nella partita.
because-outer-discs =
    { $played } gira { $discs } all’esterno, { $better } invece no. Il { $opponent } può { $count ->
        [one] scavalcarla
       *[other] scavalcarle
    } per trovare nuove mosse.
cause-wall-spoils = { $played } dà al { $opponent } { $count } nuove caselle in cui giocare.
cause-greed-does = { $played } gira { $count } pedine, contro { $other } con { $better }. Ognuna dà al { $opponent } qualcosa da scavalcare, e quindi più mosse.
cause-mobility-does = Il { $opponent } stava finendo le mosse sicure, e { $played } gliene regala una nuova, { $key }.
cause-mobility-spoils = Il { $opponent } stava finendo le mosse sicure, e { $played } gliene regala di nuove, come { $key }.
cause-mobility-allows =
    Dopo { $played } e la risposta { $key }, { $count ->
        [0] non resta nessuna mossa sicura
        [one] l’unica mossa sicura rimasta è { $choices }
       *[other] le uniche mosse sicure rimaste sono { $choices }
    }.
cause-mobility-prepares = { $better } è la migliore: lascia al { $opponent } meno mosse sicure di quante ne lasci { $played }.
cause-parity-does = { $played } inizia una zona con un numero pari di caselle vuote, così il { $opponent } prende l’ultima, { $key }, e si tiene ciò che gira.
cause-parity-misses = { $better } è la migliore: inizia una zona con un numero dispari di caselle vuote, e così ottiene anche l’ultima, { $key }.
cause-parity-prepares = Giocando prima { $better }, alla mossa { $key } del { $opponent } si può rispondere in { $target }. Dopo { $played } il { $opponent } prende entrambe le caselle.
cause-closed-region-spoils = { $played } consuma una mossa in una zona dove il { $opponent } non può giocare. Si poteva tenere per dopo.
cause-closed-region-allows = { $played } fa entrare il { $opponent } in { $key }, in una zona dove prima non poteva giocare.
cause-swindle-allows = { $played } permette al { $opponent } di giocare sia { $key } sia { $target }, senza modo di rispondere tra l’una e l’altra.
cause-swindle-misses = { $better } è la migliore: più tardi ottiene anche { $target }, perché il { $opponent } non può rispondere lì.
cause-pass-allows = { $played } porta a restare senza mosse dopo che il { $opponent } gioca { $key }, e quindi a perdere un turno.
cause-pass-misses = { $better } è la migliore: presto lascia il { $opponent } senza mosse, e così guadagna un turno.
cause-counting-allows = { $played } permette al { $opponent } di giocare { $key } e di tenere fino alla fine { $count } delle pedine che gira.
cause-counting-misses = { $better } è la migliore: { $count } delle pedine che gira non tornano più al { $opponent }.
cause-anti-corner-does = { $played } prende un angolo, che non si può mai restituire.
cause-anti-corner-spoils = Dopo { $played } e la risposta { $key } si può giocare solo { $choices }, quindi bisogna prendere l’angolo { $target }.
cause-anti-corner-allows = Dopo { $played }, presto non resta niente di meglio che prendere l’angolo { $target }, impossibile da restituire.
cause-anti-corner-prepares = { $better } è la migliore: presto al { $opponent } non resta niente di meglio che prendere per sempre l’angolo { $target }.
cause-anti-edge-does = { $played } gira pedine lungo il { $edge }, dove è difficile restituirle.
cause-anti-edge-spoils = { $played } mette una pedina sul { $edge }, dove è difficile restituirla.
cause-anti-parity-does = { $played } porta a dover riempire { $key }, l’ultima casella della sua zona, e a tenersi ciò che quella mossa gira.
cause-anti-flips-does = { $count } delle pedine che { $played } gira non vengono più restituite.
cause-anti-flips-misses = { $better } è la migliore: perfino la migliore risposta del { $opponent }, { $key }, gira { $count } pedine che gli restano fino alla fine.
