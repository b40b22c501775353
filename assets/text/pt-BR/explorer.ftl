### Model-translated from ../en/explorer.ftl.

explorer-title = Explorar
explorer-source = Partidas consideradas
explorer-tournaments = Torneios
explorer-own = Minhas partidas
explorer-imported = Arquivos importados
explorer-credit = Partidas do WTHOR, da Fédération Française d’Othello
explorer-standard-only = Só o 8×8 clássico tem partidas de torneio.
explorer-rare = Poucas partidas chegaram aqui.
explorer-failed = Não foi possível carregar as partidas.
explorer-import = Abrir arquivo de partidas
explorer-explore = Explorar estas partidas

explorer-move = Jogada
explorer-score = Valor
explorer-games = Partidas
explorer-results = Result.

explorer-bar = As pretas venceram { $black }%, { $drawn }% foram empates, as brancas venceram { $white }%

explorer-everyone = Todos os jogadores
explorer-found =
    { $count } { $count ->
        [0] partidas
        [one] partida
       *[other] partidas
    }
explorer-games-title = Jogadores e partidas
explorer-player = Jogador
explorer-opponent = Você ou o nome de um oponente
explorer-color = Cor desse jogador
explorer-either = Qualquer
explorer-reached =
    { $count ->
        [0] Nenhuma partida chega
        [one] { $count } partida chega
       *[other] { $count } partidas chegam
    } a esta posição.
explorer-show = Mostrar as jogadas
