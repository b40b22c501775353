### Model-translated from ../en/learn.ftl.

place-learn = Nauka

learn-offer = Poznaj Reversi w minutę
learn-practise = Lekcja: { $lesson }
learn-done = Ukończono { $done } z { $all }
learn-ticked = Ukończono
learn-picture = Pierwsza pozycja lekcji
learn-back = Wróć do Nauki
learn-step = Ćwiczenie { $step } z { $steps }
learn-next = Dalej
learn-play = Zagraj partię
learn-unavailable = Nie udało się tego wczytać. Sprawdź połączenie i spróbuj ponownie.
learn-taken = Na { $square } już leży pionek. Wybierz puste pole.
learn-traps-nothing = { $square } niczego nie otacza. Między nowym pionkiem a innym twoim musi leżeć linia drugiego koloru, bez żadnej luki.
learn-hinted = { $question } Spróbuj { $square }.
learn-watch = Zobacz, jak to się kończy…
learn-last-move = { $color } { $move }.
learn-last-pass = { $color } nie mają ruchu i pasują.

learn-mark-wrong = Zły ruch
learn-mark-stable = Bezpieczny na zawsze
learn-mark-x = Pole X
learn-mark-c = Pole C
learn-mark-flipped = Odwrócony
learn-mark-hole = Do zapełnienia
learn-mark-reply = Możliwy ruch białych

puzzle-title = Zadania
puzzle-rating = Twój ranking: { $rating }
puzzle-record = Ranking { $rating } · rozwiązano { $solved }
puzzle-daily = Zadanie dnia
puzzle-daily-about = Takie samo dla wszystkich
puzzle-daily-done = Rozwiązane! Jutro będzie nowe zadanie.
puzzle-daily-streak = { count-days } z rzędu
puzzle-mistakes = Twoje błędy
puzzle-mistakes-about = Przejrzyj partię, a wrócą tutaj
puzzle-mistakes-open = { $count } do poprawienia
puzzle-mistakes-none = Zagraj partię z komputerem, a potem ją przejrzyj. Twoje błędy wrócą tu jako zadania.
puzzle-mistakes-mended = Wszystkie błędy poprawione. Przejrzyj kolejną partię, by znaleźć nowe.
puzzle-solution = Rozwiązanie
puzzle-next = Następne zadanie
puzzle-another = Jeszcze jedno
puzzle-again = Zagraj ponownie
puzzle-more = Więcej zadań

puzzle-ask-win = Grasz { you-ins }. Tylko jeden ruch wygrywa. Znajdziesz go?
puzzle-ask-draw = Grasz { you-ins }. Tylko jeden ruch ratuje remis. Znajdziesz go?
puzzle-ask-improve = Grasz { you-ins }. W twojej partii padło tu { $square }. Znajdź lepszy ruch.
puzzle-fewest = { $question } Wygrywa, kto ma mniej pionków.
puzzle-hint = Podpowiedź: to jedno z tych dwóch pól: { $squares }
puzzle-judging = Zobaczmy…
puzzle-good = Dobry ruch!
puzzle-go-on = Twój ruch. Dograj partię do końca.
puzzle-wrong-loss = Nie { $square }. Przy najlepszej grze { color-nom } wygrywają teraz różnicą { count-discs-gen }.
puzzle-wrong-draw = Nie { $square }. { $color } mogą teraz doprowadzić do remisu.
puzzle-wrong-improve = Nie { $square }. Zobacz, jak odpowiedzą { color-nom }, i poszukaj czegoś lepszego.
puzzle-solved-win = Rozwiązane! Wygrywasz { $yours }:{ $theirs }.
puzzle-solved-draw = Rozwiązane! Remis uratowany, { $yours }:{ $yours }.
puzzle-solved-improve = Rozwiązane! To lepsze niż { $square }.
puzzle-shown = Rozwiązanie: { $moves }

puzzle-note-hinted = Użyto podpowiedzi, więc rozwiązanie nie zmieni twojego rankingu.
puzzle-note-first-try = Do rankingu liczy się tylko pierwsza próba.
puzzle-note-given-up = Pokazano rozwiązanie, więc ten dzień nie liczy się do serii.
puzzle-note-uncounted = Pokazano rozwiązanie, więc to zadanie się nie liczy.
