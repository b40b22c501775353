### Model-translated from ../en/midgame.ftl.

midgame-title = Zadania z gry środkowej
midgame-about = Znajdź zdecydowanie najlepszy ruch
midgame-ask = Grasz { you-ins }. Jeden ruch jest dużo lepszy od pozostałych. Znajdziesz go?
midgame-ask-wipe-out = Grasz { you-ins }. Uwaga: po złym ruchu możesz stracić wszystkie pionki! Który ruch jest najbezpieczniejszy?
midgame-ask-pass = Grasz { you-ins }. Po jednym z ruchów przeciwnik musi spasować, a ty grasz znowu. Znajdziesz ten ruch?
midgame-theme = Temat: { $theme }
midgame-solved = Rozwiązane! { $point }
midgame-avoided = Pułapka ominięta. { $point }
midgame-mark = Pole z wyjaśnienia
