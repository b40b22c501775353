### Model-translated from ../en/study.ftl.

place-study = Studia

study-welcome = Impara da ogni partita
study-bring = Importa una partita, o gioca su questa scacchiera. La revisione ti spiega a parole dove si è decisa.
study-stalled = La tua partita è al sicuro, e anche ciò che è stato trovato finora.
study-move = { $number }. { $move }
study-first = All’inizio
study-back = Mossa precedente
study-next = Mossa successiva
study-last = Alla fine
study-rejoin = Torna alla partita
study-time-left = Tempo rimasto
moves-judged = { $color } { $move }: { $verdict }

review-title = Revisione
review-checking = Controllo più a fondo…
review-invitation = Scopri dove si è decisa questa partita, e perché.
review-start = Rivedi questa partita
review-running = Guardo ogni mossa…
review-progress = { $done } di { $total }
review-cancelled = Revisione interrotta
review-stop = Ferma
review-resume = Continua
review-reading = Più il grafico è scuro, meglio è per il Nero. Toccalo per andare a una mossa.
review-done = Com’è andata la partita
review-first-moment = Fammi vedere
review-moments = Momenti decisivi
review-graph = Grafico della partita
review-accuracy = precisione
review-accuracy-of = Precisione del { $color }
review-percent = { $number }%
review-not-yet = Questa mossa non è ancora stata rivista.
review-forced = Non c’erano altre mosse.
review-given = Assegnata
review-dealt = Questa mossa è stata assegnata con l’apertura, quindi non viene giudicata.
review-why = Perché?
review-better = Linea migliore
review-other-line = Un’altra linea
review-uncovered = La revisione non comprende queste mosse.
review-this-line = Rivedi la linea

review-mark-better = Mossa migliore
review-mark-idea = Punto critico
review-mark-played = Mossa giocata
review-mark-tried = Il tuo tentativo
review-mark-found = Mossa buona
review-mark-merit = Che cosa fa
review-mark-told = Dove guardare
review-mark-step = Mossa { $number } della linea

retry-title = Riprova
retry-all = Ripassa gli errori
retry-prompt = Qui il { $color } ha giocato { $move }. Riesci a trovare una mossa migliore?
retry-pending = Controllo { $move }…
retry-right = Trovata!
retry-best = È la mossa migliore.
retry-good = Vale più o meno quanto la mossa migliore, { $move }.
retry-rescue = Così si vince la partita, anche se { $move } è ancora più forte.
retry-wrong = Non proprio
retry-same = { $move } è la mossa della partita. Provane un’altra.
retry-another = Provane un’altra.
retry-answer = Mostra la risposta
retry-next = Prossimo errore
retry-place = { $number } di { $total }
retry-closer = Meglio, ma non basta
retry-improved = { $move } è migliore di { $mistake }, ma c’è una mossa più forte.
retry-shown = La risposta è { $move }
retry-finish = Fine
retry-leave = Indietro

analysis-title = Analizza
analysis-move-first = { $move }.{" "}
analysis-note-after = {"."} { $note }
analysis-leads = Il { $color } è in vantaggio di { $number }
analysis-even = Partita in equilibrio
analysis-wins = Il { $color } vince di { $number }
analysis-drawn = Pareggio, giocando al meglio
analysis-estimate = stimato
analysis-probable = probabile
analysis-exact = esatto
analysis-depth =
    stimato, a { $count } { $count ->
        [one] mossa
       *[other] mosse
    } di profondità
analysis-mark = Valore { $value }, { $certainty }
analysis-deeper = Più a fondo
analysis-best-line = Linea migliore
analysis-play = Gioca da qui
analysis-next = La mossa successiva della partita

overlay-stable = Stabili
overlay-frontier = Frontiera
overlay-mobility = Mobilità
overlay-people = Cosa si gioca
overlay-about-stable = Pedine che non si possono più girare: Nero { $black }, Bianco { $white }.
overlay-about-frontier = Pedine che toccano una casella vuota: Nero { $black }, Bianco { $white }.
overlay-about-mobility = Mosse: Nero { $black }, Bianco { $white }. Gli anelli mostrano quelle del { $other }.
overlay-about-people = Quanto spesso le persone del tuo livello giocherebbero ogni mossa.
overlay-chance = Persone che giocherebbero qui: { $percent }%
overlay-reply = L’altro colore potrebbe giocare qui

editor-title = Modifica la posizione
editor-place = Metti
editor-empty = Vuota
editor-turn = Chi muove
editor-most = Più pedine
editor-fewest = Meno
editor-clear = Svuota la scacchiera
editor-reset = Inizio normale
editor-undo = Annulla la modifica
editor-done = Fatto
