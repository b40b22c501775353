### Model-translated from ../en/walk.ftl.

walk-begin = Guíame
walk-leave = Ver jugadas
walk-waiting = En un momento verás dónde cambió esta partida y podrás volver a intentar esas jugadas.
walk-accuracy = Precisión { $number }%
walk-start = Repetir momentos clave
walk-next = Siguiente
walk-moment = De vuelta en la jugada { $number }
walk-question = Aquí jugaste { $move }. Hay una jugada mejor: ¿la encuentras en el tablero?
walk-why-not = ¿Por qué no { $move }?
walk-best = Tu mejor jugada fue la { $number }
walk-habit = Algo que mejorar
walk-habit-cost =
    { $count ->
        [one] Tu jugada costó unas { $discs } fichas.
       *[other] { $count } jugadas de este tipo te costaron unas { $discs } fichas.
    }
walk-habit-recurs = También aparece en otras partidas tuyas.
walk-puzzles = Resolver problemas
walk-play-on = Seguir desde aquí
walk-end = Así fue tu partida
walk-no-habit = En esta no destaca ningún mal hábito. Ahora, la mejor práctica es otra partida.
walk-to-play = Volver a Jugar
