### Model-translated from ../en/study.ftl.

place-study = Estudar

study-welcome = Aprenda com qualquer partida
study-bring = Traga uma partida de qualquer lugar ou jogue neste tabuleiro. A revisão conta, em palavras, onde ela foi ganha e perdida.
study-stalled = Sua partida está a salvo, assim como o que já foi encontrado.
study-move = { $number }. { $move }
study-first = Ir ao início
study-back = Jogada anterior
study-next = Próxima jogada
study-last = Ir ao fim
study-rejoin = Voltar à partida
study-time-left = Tempo restante
moves-judged = { $color } { $move }: { $verdict }

review-title = Revisão
review-checking = Conferindo mais a fundo…
review-invitation = Veja onde esta partida foi ganha e perdida, e por quê.
review-start = Revisar esta partida
review-running = Olhando cada jogada…
review-progress = { $done } de { $total }
review-cancelled = A revisão está parada
review-stop = Parar
review-resume = Continuar
review-reading = Quanto mais escuro o gráfico, melhor para as pretas. Toque nele para ir a uma jogada.
review-done = Como foi a partida
review-first-moment = Quero ver
review-moments = Momentos decisivos
review-graph = Gráfico da partida
review-accuracy = precisão
review-accuracy-of = Precisão das { lower-color }
review-percent = { $number }%
review-not-yet = Esta jogada ainda não foi revisada.
review-forced = Não havia outra jogada.
review-given = Predefinida
review-dealt = Esta jogada veio pronta como parte da abertura, por isso não é avaliada.
review-why = Ver por quê
review-better = Melhor linha
review-other-line = Outra linha
review-uncovered = A revisão não cobre estas jogadas.
review-this-line = Revisar a linha

review-mark-better = Melhor jogada
review-mark-idea = O erro
review-mark-played = Jogada feita
review-mark-tried = Sua tentativa
review-mark-found = A boa jogada
review-mark-merit = O que ela faz
review-mark-told = Onde olhar
review-mark-step = Jogada { $number } da linha

retry-title = Tente de novo
retry-all = Treinar os erros
retry-prompt = As { lower-color } jogaram { $move } aqui. Consegue achar uma jogada melhor?
retry-pending = Conferindo { $move }…
retry-right = Mandou bem!
retry-best = Essa é a melhor jogada.
retry-good = Essa é quase tão boa quanto a melhor, { $move }.
retry-rescue = Essa vence a partida, embora { $move } seja ainda mais forte.
retry-wrong = Ainda não
retry-same = { $move } é a jogada da partida. Tente outra.
retry-another = Tente outra.
retry-answer = Ver a resposta
retry-next = Próximo erro
retry-place = { $number } de { $total }
retry-closer = Melhor, mas ainda não
retry-improved = { $move } é melhor que { $mistake }, mas há uma jogada mais forte.
retry-shown = A resposta é { $move }
retry-finish = Concluir
retry-leave = Voltar

analysis-title = Analisar
analysis-move-first = { $move }.{" "}
analysis-note-after = {"."} { $note }
analysis-leads = Vantagem de { $number } para as { lower-color }
analysis-even = Partida equilibrada
analysis-wins = As { lower-color } vencem por { $number }
analysis-drawn = Empate com jogo perfeito
analysis-estimate = estimado
analysis-probable = provável
analysis-exact = exato
analysis-depth =
    estimado, { $count } { $count ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    } à frente
analysis-mark = Valor { $value }, { $certainty }
analysis-deeper = Aprofundar
analysis-best-line = Melhor linha
analysis-play = Jogar daqui
analysis-next = A próxima jogada da partida

overlay-stable = Estáveis
overlay-frontier = Fronteira
overlay-mobility = Mobilidade
overlay-people = O que se joga
overlay-about-stable = Peças que nunca podem ser viradas: pretas { $black }, brancas { $white }.
overlay-about-frontier = Peças que tocam uma casa vazia: pretas { $black }, brancas { $white }.
overlay-about-mobility = Jogadas: pretas { $black }, brancas { $white }. Os anéis mostram as das { lower-other }.
overlay-about-people = Com que frequência pessoas do seu nível fariam cada jogada.
overlay-chance = { $percent }% das pessoas jogariam aqui
overlay-reply = O outro lado poderia jogar aqui

editor-title = Editar a posição
editor-place = Colocar
editor-empty = Vazia
editor-turn = Quem joga
editor-most = Mais peças
editor-fewest = Menos
editor-clear = Limpar tabuleiro
editor-reset = Início normal
editor-undo = Desfazer
editor-done = Pronto
