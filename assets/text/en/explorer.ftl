### Study's opening explorer.

# A tab: at most 10 characters.
explorer-title = Explore
# Which collection of games the statistics come from.
explorer-source = Games to count
explorer-tournaments = Tournaments
explorer-own = My games
explorer-imported = Imported files
explorer-credit = WTHOR games, from the Fédération Française d’Othello
explorer-standard-only = Only standard 8×8 has tournament games.
explorer-rare = Too few games reached this position.
explorer-failed = The games could not be loaded.
explorer-import = Open a file of games
explorer-explore = Explore these games

## The table’s headings. There is room for eight characters.

explorer-move = Move
# The engine’s value of the move.
explorer-score = Score
explorer-games = Games
explorer-results = Results

## For screen readers. The variables are percentages.

explorer-bar = Black won { $black }%, { $drawn }% were drawn, White won { $white }%

##

explorer-everyone = All players
explorer-found =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
explorer-games-title = Players and games
explorer-player = Player
# The hint in a search field.
explorer-opponent = You, or an opponent’s name
explorer-color = That player’s colour
# Either colour.
explorer-either = Either
explorer-reached =
    { $count ->
        [one] { $count } game reaches this position.
       *[other] { $count } games reach this position.
    }
explorer-show = Show the moves
