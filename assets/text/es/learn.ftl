### Model-translated from ../en/learn.ftl.

place-learn = Aprender

learn-offer = Aprende a jugar en un minuto
learn-practise = Lección: { $lesson }
learn-done = Llevas { $done } de { $all }
learn-ticked = Hecho
learn-picture = La primera posición de la lección
learn-back = Volver a Aprender
learn-step = Ejercicio { $step } de { $steps }
learn-next = Siguiente
learn-play = Jugar una partida
learn-unavailable = No se pudo cargar. Comprueba tu conexión y vuelve a intentarlo.
learn-taken = En { $square } ya hay una ficha. Elige una casilla vacía.
learn-traps-nothing = { $square } no encierra nada. Entre tu ficha nueva y otra tuya debe quedar una línea del otro color, sin huecos.
learn-hinted = { $question } Prueba { $square }.
learn-watch = Mira cómo termina…
learn-last-move = { $color }, { $move }.
learn-last-pass = Las { lower-color } no tienen jugada y pasan.

learn-mark-wrong = Jugada incorrecta
learn-mark-stable = A salvo para siempre
learn-mark-x = Casilla X
learn-mark-c = Casilla C
learn-mark-flipped = Volteada
learn-mark-hole = Aún por ocupar
learn-mark-reply = Una jugada de las blancas

puzzle-title = Problemas
puzzle-rating = Tu puntuación: { $rating }
puzzle-record =
    Puntuación { $rating } · { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    }
puzzle-daily = Problema del día
puzzle-daily-about = El mismo para todo el mundo
puzzle-daily-done = ¡Resuelto! Mañana habrá uno nuevo.
puzzle-daily-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] { $count } días seguidos
    }
puzzle-mistakes = Tus errores
puzzle-mistakes-about = Revisa una partida y aparecerán aquí
puzzle-mistakes-open = { $count } por corregir
puzzle-mistakes-none = Juega una partida contra la máquina y revísala. Tus errores aparecerán aquí como problemas.
puzzle-mistakes-mended = Ya corregiste todos tus errores. Revisa otra partida para encontrar más.
puzzle-solution = Solución
puzzle-next = Otro problema
puzzle-another = Uno más
puzzle-again = Repetirlo
puzzle-more = Más problemas

puzzle-ask-win = Juegas con { lower-you }. Solo una jugada gana. ¿La encuentras?
puzzle-ask-draw = Juegas con { lower-you }. Solo una jugada salva el empate. ¿La encuentras?
puzzle-ask-improve = En esta partida llevabas las { lower-you } y jugaste { $square }. Busca una jugada mejor.
puzzle-fewest = { $question } Gana quien tiene menos fichas.
puzzle-hint = Pista: es una de estas dos: { $squares }
puzzle-judging = A ver…
puzzle-good = ¡Buena jugada!
puzzle-go-on = Te toca. Juega hasta el final.
puzzle-wrong-loss =
    No es { $square }. Con las mejores jugadas, ahora las { lower-color } ganan por { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }.
puzzle-wrong-draw = No es { $square }. Ahora las { lower-color } pueden forzar el empate.
puzzle-wrong-improve = No es { $square }. Mira cómo responden las { lower-color } y busca algo mejor.
puzzle-solved-win = ¡Resuelto! Ganas { $yours } a { $theirs }.
puzzle-solved-draw = ¡Resuelto! Salvaste el empate, con { $yours } fichas por bando.
puzzle-solved-improve = ¡Resuelto! Esa es mejor que { $square }.
puzzle-shown = La solución: { $moves }

puzzle-note-hinted = Usaste una pista, así que resolverlo no cambia tu puntuación.
puzzle-note-first-try = Solo el primer intento cuenta para tu puntuación.
puzzle-note-given-up = Viste la solución, así que hoy no cuenta para tu racha.
puzzle-note-uncounted = Viste la solución, así que este problema no cuenta.
