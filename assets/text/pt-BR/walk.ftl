### Model-translated from ../en/walk.ftl.

walk-begin = Me guie
walk-leave = Ver jogadas
walk-waiting = Em instantes você verá onde esta partida mudou de rumo e poderá tentar essas jogadas de novo.
walk-accuracy = Precisão { $number }%
walk-start = Refazer momentos-chave
walk-next = Próximo
walk-moment = De volta à jogada { $number }
walk-question = Você jogou { $move } aqui. Há uma jogada melhor: consegue achá-la no tabuleiro?
walk-why-not = Por que não { $move }?
walk-best = A jogada { $number } foi a sua melhor
walk-habit = Uma coisa para melhorar
walk-habit-cost =
    { $count ->
        [one] Sua jogada custou cerca de { $discs } peças.
       *[other] { $count } jogadas desse tipo custaram a você cerca de { $discs } peças.
    }
walk-habit-recurs = Isso aparece também em outras partidas suas.
walk-puzzles = Resolver os desafios
walk-play-on = Continuar daqui
walk-end = Essa foi a sua partida
walk-no-habit = Nenhum mau hábito se destacou nesta partida. Agora, o melhor treino é jogar outra.
walk-to-play = Voltar a Jogar
