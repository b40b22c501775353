### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = Pogromy
cause-x-square-title = Pola X
cause-c-square-title = Pola C
cause-gives-corner-title = Oddawanie rogów
cause-misses-corner-title = Zajmowanie rogów
cause-wins-corner-title = Zdobywanie rogów
cause-edge-capture-title = Bicie na krawędzi
cause-wedge-title = Kliny
cause-unbalanced-edge-title = Krawędzie niezrównoważone
cause-stoner-trap-title = Pułapka Stonera
cause-stable-discs-title = Stabilne pionki
cause-diagonal-title = Kontrola przekątnej
cause-access-title = Dostęp
cause-key-square-title = Kluczowe pola
cause-poisoned-move-title = Zatrute ruchy
cause-tempo-title = Tempo
cause-quiet-move-title = Ciche ruchy
cause-wall-title = Ściany
cause-greed-title = Odwracanie ponad miarę
cause-mobility-title = Mobilność
cause-parity-title = Parzystość
cause-closed-region-title = Zamknięte obszary
cause-swindle-title = Szwindle
cause-pass-title = Pasy
cause-counting-title = Liczenie
cause-anti-corner-title = Niechciane rogi
cause-anti-edge-title = Niechciane krawędzie
cause-anti-mobility-title = Nieszkodliwe ruchy
cause-anti-parity-title = Niechciane ostatnie ruchy
cause-anti-flips-title = Niechciane pionki

because-advice = Zagraj { $better }.
because-unknown = Ruch { $better } jest mocniejszy niż { $played }, choć w kilku najbliższych ruchach nie widać dlaczego.

because-wall = To dlatego, że { $played } odwraca { count-discs } na obrzeżu grupy.
because-greed = To dlatego, że { $played } odwraca { count-discs }, a każdy z nich daje { opponent-dat } coś do otoczenia.
because-open = To dlatego, że { $played } bardziej odsłania pionki.
because-extra = Zaznaczono te, które { $better } wyklucza.

because-safe-most = Bezpieczny ruch to taki, który nie otwiera drogi do rogu.
because-safe-fewest = Bezpieczny ruch nie zajmuje rogu i nie odwraca pionków na krawędzi.

because-short-moves =
    Po { $line } { $count ->
        [0] { $who ->
            [you] nie masz
           *[onlooker] { side-nom } nie mają
        } żadnego ruchu
        [one] { side-has } tylko jeden ruch
        [few] { side-has } tylko { $count } ruchy
       *[many] { side-has } tylko { $count } ruchów
    }, podczas gdy { $roomy } zostawia { $more }.
because-short-safe =
    Po { $line } { $count ->
        [0] { $who ->
            [you] nie masz
           *[onlooker] { side-nom } nie mają
        } bezpiecznego ruchu
        [one] { side-has } tylko jeden bezpieczny ruch
        [few] { side-has } tylko { $count } bezpieczne ruchy
       *[many] { side-has } tylko { $count } bezpiecznych ruchów
    }, podczas gdy { $roomy } zostawia { $more }.

cause-wipe-out-allows = { $played } pozwala { opponent-dat } odwrócić wszystkie pionki, a to kończy partię.
cause-x-square-allows = { $played } sąsiaduje z rogiem { $target } i pozwala { opponent-dat } od razu go zająć.
cause-x-square-does = { $played } sąsiaduje z pustym rogiem { $target }, więc { opponent-nom } mogą później otoczyć ten pionek i zająć róg.
cause-x-square-spoils = { $played } sąsiaduje z pustym rogiem { $target } i daje { opponent-dat } pionek, który mogą później otoczyć, by tam wejść.
cause-c-square-allows = { $played } leży tuż obok rogu { $target } i pozwala { opponent-dat } od razu go zająć.
cause-c-square-does = { $played } leży tuż obok pustego rogu { $target } i wkrótce pozwoli { opponent-dat } go zająć.
cause-c-square-spoils = { $played } leży tuż obok pustego rogu { $target } i daje { opponent-dat } pionek, który mogą później otoczyć, by tam wejść.
cause-gives-corner-does = { $played } odwraca { $key }, a to pozwala { opponent-dat } zająć róg { $target }.
cause-gives-corner-spoils = { $played } pozwala { opponent-dat } zająć róg { $target }.
cause-gives-corner-allows = { $played } pozwala { opponent-dat } zagrać { $key }, a potem zająć róg { $target }.
cause-gives-corner-ignores = Po { $played } { opponent-nom } nadal mogą zająć róg { $target }, a { $better } temu zapobiega.
cause-misses-corner-allows = { $played } zostawia wolny róg { $target } i { opponent-nom } zajmują go pierwsze.
cause-misses-corner-spoils = { $played } zostawia wolny róg { $target }, a w następnej kolejce nie da się go już zająć.
cause-misses-corner-misses = Najlepszy ruch to { $better }: od razu zajmuje róg, a tam pionka nigdy nie da się odwrócić.
cause-misses-corner-denies = Najlepszy ruch to { $better }: na zawsze zdobywa róg i pionki obok niego na { edge-loc }.
cause-wins-corner-prepares = Najlepszy ruch to { $better }: prowadzi do zdobycia rogu { $target }.
cause-wins-corner-misses = Najlepszy ruch to { $better }: grozi otoczeniem { opponent-gen } pionków na { edge-loc } i zajęciem rogu { $target }.
cause-wins-corner-allows = { $played } pozwala { opponent-dat } zagrać { $key } i zagrozić zajęciem { edge-loc } aż po róg { $target }.
cause-edge-capture-does = { $opponent } mogą odwrócić pionek { $played } wzdłuż krawędzi ruchem { $key }, a tam trudno go odzyskać.
cause-edge-capture-allows = { $played } pozwala { opponent-dat } zagrać { $key } i odwrócić { $target } wzdłuż krawędzi, gdzie trudno odzyskać pionek.
cause-edge-capture-ignores = Po { $played } { opponent-nom } nadal mogą zagrać { $key } i odwrócić { $target } wzdłuż krawędzi.
cause-edge-capture-misses = Najlepszy ruch to { $better }: odwraca { $target } wzdłuż { edge-loc }, gdzie { opponent-dat } trudno odzyskać pionek.
cause-edge-capture-denies = Najlepszy ruch to { $better }: odwraca { $target } wzdłuż { edge-loc }, zanim { opponent-nom } zajmą ją ruchem { $key }.
cause-wedge-does = { $played } zostawia lukę na { $target }. { $opponent } wciskają się tam między dwa pionki na krawędzi i trudno je odwrócić.
cause-wedge-allows = { $played } pozwala { opponent-dat } wcisnąć się na { $target }, między dwa pionki na krawędzi, gdzie trudno je odwrócić.
because-wedge-later = { $played } pozwala { opponent-dat } zagrać { $key }, a potem wcisnąć się na { $target }, między dwa pionki na krawędzi, gdzie trudno je odwrócić.
cause-wedge-misses = Najlepszy ruch to { $better }: wciska się między dwa { opponent-nom } pionki na { edge-loc }, a taki pionek trudno odwrócić.
cause-wedge-prepares = Najlepszy ruch to { $better }: przygotowuje { $target }, między dwoma { opponent-ins } pionkami na krawędzi, a taki pionek trudno odwrócić.
cause-wedge-sacrifices = Najlepszy ruch to { $better }: oddaje róg { $key }, by zająć { $target }, między dwoma pionkami na krawędzi, gdzie pionka nie da się odwrócić.
cause-unbalanced-edge-does = { $played } zostawia na { edge-loc } lukę obok rogu, a { opponent-nom } atakują ją ruchem { $key }.
cause-unbalanced-edge-allows = { $played } pozwala { opponent-dat } podsunąć róg ruchem { $key }. Jeśli zostanie zajęty, { opponent-nom } wcisną się na { $target } i zdobędą następny róg.
cause-unbalanced-edge-misses = Najlepszy ruch to { $better }: podsuwa róg. Jeśli { opponent-nom } go zajmą, można wcisnąć się obok, na { $target }, i zdobyć następny róg.
cause-stoner-trap-allows = { $played } pozwala { opponent-dat } zagrać { $key } i zagrozić rogowi { $target }. Jego obrona kosztuje inny róg.
cause-stoner-trap-misses = Najlepszy ruch to { $better }: atakuje róg { $target }, który { opponent-nom } mogą obronić tylko za cenę innego rogu.
cause-stable-discs-allows = { $played } pozwala { opponent-dat } zagrać { $key }, po czym kolejnych { $count } pionków nie da się już nigdy odwrócić.
cause-stable-discs-misses = Najlepszy ruch to { $better }: po nim kolejnych { $count } pionków nie da się już nigdy odwrócić.
cause-diagonal-allows = { $played } pozwala { opponent-dat } opanować całą przekątną ruchem { $key }, więc róg { $target } jest poza zasięgiem.
cause-diagonal-spoils = { $played } pozwala { opponent-dat } zdobyć pionek na przekątnej ruchem { $key } i tak dotrzeć do rogu { $target }.
cause-diagonal-misses = Najlepszy ruch to { $better }: nie zostawia { opponent-dat } żadnego pionka na długiej przekątnej, a więc i drogi do rogu { $target }.
cause-diagonal-denies = Najlepszy ruch to { $better }: zdobywa pionek na przekątnej { opponent-gen }, a to otwiera drogę do rogu { $target }.
cause-access-does = { $played } odwraca { $target }, a to pozwala { opponent-dat } zagrać { $key }, czyli najlepszą odpowiedź.
cause-access-allows = { $played } pozwala { opponent-dat } zagrać { $key }, czyli najlepszą odpowiedź. Po { $better } ruch { $key } nie byłby tak dobry.
because-reply-stopped = { $played } pozwala { opponent-dat } zagrać { $key }, czyli najlepszą odpowiedź. Po { $better } nie mogłyby tam zagrać.
because-reply = { $played } pozwala { opponent-dat } zagrać { $key }, czyli najlepszą odpowiedź.
cause-access-leaves = { $played } pozwala { opponent-dat } zagrać { $key }, czyli przydatny ruch. Po { $better } nie mogłyby tam zagrać.
cause-access-spoils = Po { $played } przepada ruch na { $key }, który zaraz będzie potrzebny.
cause-access-prepares = Najlepszy ruch to { $better }: otwiera ruch na { $key }, który zaraz będzie potrzebny.
cause-access-misses = Najlepszy ruch to { $better }: osłabia najlepszą odpowiedź { opponent-gen }, czyli { $key }.
cause-access-denies = Najlepszy ruch to { $better }: nie pozwala { opponent-dat } zagrać { $key }, czyli najlepszej odpowiedzi na { $played }.
cause-access-opens = { $played } pozwala { opponent-dat } zagrać { $key } lub { $target }, czyli dwie najlepsze odpowiedzi. Po { $better } żadna nie wyszłaby tak dobrze.
cause-key-square-allows = Po { $played } { opponent-nom } pierwsze zajmują { $key }, a to najlepszy ruch dla obu stron.
cause-key-square-leaves = Po { $played } { opponent-nom } pierwsze zajmują { $key }. Lepiej zająć to pole od razu.
cause-key-square-spoils = Ruch { $played } mógł poczekać, ale { $key } nie: teraz { opponent-nom } zagrają tam pierwsze.
cause-poisoned-move-does = { $played } odwraca też { $target }, a to pozwala { opponent-dat } zagrać { $key }, czyli najlepszą odpowiedź.
cause-poisoned-move-denies = Najlepszy ruch to { $better }: psuje najlepszą odpowiedź { opponent-gen }, { $key }, która musiałaby wtedy odwrócić też { $target }.
because-reply-spares = { $played } odwraca { $target }, więc { opponent-nom } mogą zagrać { $key }, czyli najlepszą odpowiedź, nie odwracając { $disc }.
because-reply-gains = { $played } odwraca { $target }, więc { opponent-nom } mogą zagrać { $key }, czyli najlepszą odpowiedź, i odwrócić przy tym { $disc }.
cause-tempo-spoils = { $played } zajmuje róg, który mógł poczekać, i tak zużywa ruch potrzebny później.
cause-tempo-misses = Najlepszy ruch to { $better }: nie daje { opponent-dat } żadnego nowego bezpiecznego ruchu, a takie ruchy już im się kończą.
cause-tempo-does = Ruch { $played } mógł poczekać, bo { opponent-nom } nie mogą tam zagrać. Zagranie najpierw { $better } zachowuje go na później.
cause-tempo-prepares = Po { $better } wciąż można zagrać { $played }. Przy odwrotnej kolejności { opponent-nom } wkrótce zajmą { $better }.
cause-tempo-hurries = Kolejność ma znaczenie: najpierw { $better }. Ruch { $played } i odpowiedź { $key } mogą przyjść potem.
cause-tempo-allows = { $played } pozwala { opponent-dat } zagrać { $key } na krawędzi. To najlepsza odpowiedź: nie daje { mover-to } nowego bezpiecznego ruchu.
cause-quiet-move-allows =
    { $played } pozwala { opponent-dat } na najlepszą odpowiedź, { $key }: odwraca ona wewnątrz grupy i { $count ->
        [0] nie daje { mover-to } nowych pól
        [one] daje { mover-to } tylko jedno nowe pole
        [few] daje { mover-to } tylko { $count } nowe pola
       *[many] daje { mover-to } tylko { $count } nowych pól
    } do gry.
cause-quiet-move-misses =
    Najlepszy ruch to { $better }: odsłania niewiele, więc { opponent-nom } mają mniej miejsca. Jego pionki { $other ->
        [0] nie dotykają pustych pól
        [one] dotykają jednego pustego pola
        [few] dotykają { $other } pustych pól
       *[many] dotykają { $other } pustych pól
    }, a po { $played } dotykają { $count }.
because-tucked-in =
    Najlepszy ruch to { $better }: odsłania niewiele, więc zachowuje więcej ruchów. Jego pionki { $other ->
        [0] nie dotykają pustych pól
        [one] dotykają jednego pustego pola
        [few] dotykają { $other } pustych pól
       *[many] dotykają { $other } pustych pól
    }, a po { $played } dotykają { $count }.
cause-wall-does =
    { $played } odwraca { count-discs } na obrzeżu, a { $better } – { $other ->
        [0] ani jednego
       *[other] { $other }
    }. { $opponent } mogą je otaczać i tak zyskać nowe ruchy.
because-wall-later =
    { $played } odwraca { count-discs } na obrzeżu, a { $better } – { $other ->
        [0] ani jednego
       *[other] { $other }
    }. To kosztuje ruchy w dalszej grze.
because-outer-discs =
    { $played } odwraca { $discs } na obrzeżu, czego { $better } nie robi. { $opponent } mogą otoczyć { $count ->
        [1] ten pionek
       *[other] te pionki
    } i tak zyskać nowe ruchy.
cause-wall-spoils =
    { $played } daje { opponent-dat } { $count } { $count ->
        [one] nowe pole
        [few] nowe pola
       *[many] nowych pól
    } do gry.
cause-greed-does = { $played } odwraca { count-discs }, a { $better } – { $other }. Każdy daje { opponent-dat } coś do otoczenia, a więc więcej ruchów.
cause-mobility-does = Bezpieczne ruchy { opponent-gen } już się kończyły, a { $played } daje im nowy: { $key }.
cause-mobility-spoils = Bezpieczne ruchy { opponent-gen } już się kończyły, a { $played } daje im nowe, na przykład { $key }.
cause-mobility-allows =
    Po { $played } i odpowiedzi { $key } { $count ->
        [0] nie zostaje żaden bezpieczny ruch
        [1] jedyny bezpieczny ruch to { $choices }
       *[other] jedyne bezpieczne ruchy to { $choices }
    }.
cause-mobility-prepares = Najlepszy ruch to { $better }: zostawia { opponent-dat } mniej bezpiecznych ruchów niż { $played }.
cause-parity-does = { $played } wchodzi w obszar o parzystej liczbie pustych pól, więc { opponent-nom } zajmą ostatnie, { $key }, i zachowają to, co odwrócą.
cause-parity-misses = Najlepszy ruch to { $better }: wchodzi w obszar o nieparzystej liczbie pustych pól, więc daje też ostatnie z nich, { $key }.
cause-parity-prepares = Po { $better } na ruch { opponent-gen } { $key } można odpowiedzieć { $target }. Po { $played } { opponent-nom } zajmują oba pola.
cause-closed-region-spoils = { $played } zużywa ruch w obszarze, w którym { opponent-nom } nie mogą grać. Można go było zachować na później.
cause-closed-region-allows = { $played } wpuszcza { opponent-nom } na { $key }, do obszaru, w którym wcześniej nie mogły grać.
cause-swindle-allows = { $played } pozwala { opponent-dat } zagrać i { $key }, i { $target }, a pomiędzy tymi ruchami nie da się odpowiedzieć.
cause-swindle-misses = Najlepszy ruch to { $better }: daje później także { $target }, bo { opponent-nom } nie mogą tam odpowiedzieć.
cause-pass-allows = Po { $played } i odpowiedzi { opponent-gen } na { $key } zabraknie ruchu, więc kolejka przepadnie.
cause-pass-misses = Najlepszy ruch to { $better }: wkrótce zostawia { opponent-nom } bez ruchu, więc daje dodatkową kolejkę.
cause-counting-allows = { $played } pozwala { opponent-dat } zagrać { $key } i zachować do końca { $count } z odwróconych wtedy pionków.
cause-counting-misses = Najlepszy ruch to { $better }: { opponent-nom } już nigdy nie odzyskają { $count } spośród odwróconych nim pionków.
cause-anti-corner-does = { $played } zajmuje róg, a rogu nie da się już pozbyć.
cause-anti-corner-spoils = Po { $played } i odpowiedzi { $key } można zagrać już tylko { $choices }, więc trzeba zająć róg { $target }.
cause-anti-corner-allows = Po { $played } wkrótce nie będzie nic lepszego niż zajęcie rogu { $target }, a rogu nie da się już pozbyć.
cause-anti-corner-prepares = Najlepszy ruch to { $better }: wkrótce { opponent-dat } nie zostanie nic lepszego niż zająć na zawsze róg { $target }.
cause-anti-edge-does = { $played } odwraca pionki wzdłuż { edge-loc }, gdzie trudno się ich pozbyć.
cause-anti-edge-spoils = { $played } stawia pionek na { edge-loc }, gdzie trudno się go pozbyć.
cause-anti-parity-does = Po { $played } trzeba będzie zająć { $key }, ostatnie pole w tym obszarze, i zachować odwrócone wtedy pionki.
cause-anti-flips-does = Nie uda się już pozbyć { $count } spośród pionków, które odwraca { $played }.
cause-anti-flips-misses = Najlepszy ruch to { $better }: nawet najlepsza odpowiedź { opponent-gen }, { $key }, odwraca { count-discs }, których do końca się nie pozbędą.
