### Model-translated from ../en/explorer.ftl.

explorer-title = Explorar
explorer-source = Partidas que se cuentan
explorer-tournaments = Torneos
explorer-own = Mis partidas
explorer-imported = Importadas
explorer-credit = Partidas de WTHOR, de la Fédération Française d’Othello
explorer-standard-only = Solo hay partidas de torneo del 8×8 clásico.
explorer-rare = Muy pocas partidas llegaron aquí.
explorer-failed = No se pudieron cargar las partidas.
explorer-import = Abrir un archivo de partidas
explorer-explore = Explorar estas partidas
explorer-move = Jugada
explorer-score = Valor
explorer-games = Partidas
explorer-results = Balance
explorer-bar = Las negras ganaron el { $black }%, hubo empate en el { $drawn }% y las blancas ganaron el { $white }%
explorer-everyone = Todos los jugadores
explorer-found =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
explorer-games-title = Jugadores y partidas
explorer-player = Jugador
explorer-opponent = Tú, o el nombre de un rival
explorer-color = Color de ese jugador
explorer-either = Ambos
explorer-reached =
    { $count ->
        [one] { $count } partida llega a esta posición.
       *[other] { $count } partidas llegan a esta posición.
    }
explorer-show = Ver las jugadas
