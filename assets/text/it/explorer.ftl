### Model-translated from ../en/explorer.ftl.

explorer-title = Esplora
explorer-source = Partite da contare
explorer-tournaments = Tornei
explorer-own = Le mie partite
explorer-imported = File importati
explorer-credit = Partite WTHOR, della Fédération Française d’Othello
explorer-standard-only = Solo l’8×8 classico ha partite di torneo.
explorer-rare = Troppo poche partite sono arrivate qui.
explorer-failed = Impossibile caricare le partite.
explorer-import = Apri un file di partite
explorer-explore = Esplora queste partite

explorer-move = Mossa
explorer-score = Valore
explorer-games = Partite
explorer-results = Esiti

explorer-bar = Vittorie del Nero { $black }%, pareggi { $drawn }%, vittorie del Bianco { $white }%

explorer-everyone = Tutti i giocatori
explorer-found =
    { $count } { $count ->
        [one] partita
       *[other] partite
    }
explorer-games-title = Giocatori e partite
explorer-player = Giocatore
explorer-opponent = Tu, o il nome di un avversario
explorer-color = Colore di quel giocatore
explorer-either = Entrambi
explorer-reached =
    { $count } { $count ->
        [one] partita arriva
       *[other] partite arrivano
    } a questa posizione.
explorer-show = Mostra le mosse
