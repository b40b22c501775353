### Model-translated from ../en/explorer.ftl.

explorer-title = Otwarcia
explorer-source = Źródło partii
explorer-tournaments = Turnieje
explorer-own = Moje partie
explorer-imported = Wczytane pliki
explorer-credit = Partie z bazy WTHOR, od Fédération Française d’Othello
explorer-standard-only = Partie turniejowe są tylko dla klasycznej gry 8×8.
explorer-rare = Zbyt mało partii tu dotarło.
explorer-failed = Nie udało się wczytać partii.
explorer-import = Otwórz plik z partiami
explorer-explore = Zbadaj te partie

explorer-move = Ruch
explorer-score = Ocena
explorer-games = Partie
explorer-results = Wyniki

explorer-bar = Wygrane czarnych: { $black }%, remisy: { $drawn }%, wygrane białych: { $white }%

explorer-everyone = Wszyscy gracze
explorer-found = { count-games }
explorer-games-title = Gracze i partie
explorer-player = Gracz
explorer-opponent = Ty albo nazwa przeciwnika
explorer-color = Kolor tego gracza
explorer-either = Dowolny
explorer-reached =
    Ta pozycja występuje w { $count } { $count ->
        [one] partii
        [few] partiach
       *[many] partiach
    }.
explorer-show = Pokaż ruchy
