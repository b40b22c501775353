### Model-translated from ../en/midgame.ftl.

midgame-title = Mittelspiel-Rätsel
midgame-about = Finde den mit Abstand besten Zug
midgame-ask = Du spielst { $you }. Ein Zug ist viel besser als alle anderen. Findest du ihn?
midgame-ask-wipe-out = Du spielst { $you }. Vorsicht: Ein falscher Zug kann dich alle Steine kosten! Welcher Zug ist am sichersten?
midgame-ask-pass = Du spielst { $you }. Nach einem der Züge muss dein Gegner passen, und du bist wieder dran. Findest du ihn?
midgame-theme = Thema: { $theme }
midgame-solved = Gelöst! { $point }
midgame-avoided = Du bist einer Falle entgangen. { $point }
midgame-mark = Teil der Erklärung
