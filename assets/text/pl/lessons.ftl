### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = Tak też można, ale inny ruch odwraca więcej linii: { $best } naraz. Poszukaj go!
lesson-wrong-pass = Białe wciąż mogą zagrać na { $reply }. Poszukaj ruchu, po którym nie będą miały czego otoczyć.
lesson-wrong-end = Partia trwa dalej: białe grają { $reply }. Poszukaj ruchu, który ją kończy.
lesson-wrong-corner = O nie! Białe zajmują róg { $reply } i zatrzymają go na zawsze.
lesson-wrong-danger = Ojej! Twój pionek na { $square } pozwala białym wejść do rogu { $reply }.
lesson-wrong-few = To odwraca więcej pionków i daje białym { count-moves } do wyboru. Białe wybierają { $reply }.
lesson-wrong-edge = Białe grają { $reply } i odwracają twoje pionki wzdłuż krawędzi.
lesson-wrong-wedge = Białe wypełniają lukę na { $reply } i okazja przepada.
lesson-wrong-stable = Białe pierwsze zajmują { $reply } i cię blokują. Buduj od swojego rogu.
lesson-wrong-mobility = To zostawia białym { count-moves }, a one wybierają { $reply }. Możesz zostawić im mniej.
lesson-wrong-frontier = Ten ruch odwraca pionki na obrzeżu grupy, obok pustych pól. Białe odpowiadają { $reply }.
lesson-wrong-squeeze = Białe wciąż mają bezpieczny ruch: { $reply }. Odbierz im go.
lesson-wrong-parity = Białe odpowiedziały { $reply }, w tej samej dziurze. Przegrywasz { $yours }:{ $theirs }.
lesson-wrong-count = Białe odebrały za dużo pionków. Na końcu przegrywasz { $yours }:{ $theirs }.
lesson-wrong-shun = O nie! Teraz { $count } twoich pionków nigdy nie da się odwrócić, a każdy z nich ci szkodzi.
lesson-wrong-unload = Białe wymykają się ruchem { $reply }. Nie zostaw im nic poza rogiem.

lesson-first-title = Twoje pierwsze ruchy
lesson-first-about = Cała gra w minutę
lesson-first-1-ask = Grasz czarnymi. Wybierz kropkę, by otoczyć biały pionek dwoma czarnymi.
lesson-first-1-right = Otoczony! Biały pionek się odwraca i teraz jest twój.
lesson-first-2-ask = Możesz otoczyć całą linię: w bok, w górę, w dół albo na ukos. Spróbuj!
lesson-first-2-right = { count-discs } naraz! Każdy ruch musi otoczyć co najmniej jeden.
lesson-first-3-ask = Teraz bez kropek. Znajdź białą linię bez luk, która kończy się twoim czarnym pionkiem, i zamknij ją z drugiej strony.
lesson-first-3-right = Udało się! Ty i białe gracie na zmianę. Jeśli nie możesz niczego otoczyć, pasujesz, czyli tracisz ruch.
lesson-first-4-ask = Gdy nikt nie ma ruchu, wygrywa ten, kto ma więcej pionków. Na razie masz mniej. Zrób ostatni ruch!
lesson-first-4-right = Wygrywasz { $yours }:{ $theirs }! To już cała gra. Możesz zaczynać.

lesson-directions-title = Wiele linii naraz
lesson-directions-about = Jeden ruch może odwracać w każdą stronę
lesson-directions-1-ask = Ruch odwraca każdą linię, którą otacza. Znajdź ruch, który odwraca dwie linie.
lesson-directions-1-right = Dwie linie jednym pionkiem!
lesson-directions-2-ask = Patrz w poziomie, w pionie i na ukos. Umiesz odwrócić trzy linie?
lesson-directions-2-right = Trzy linie! Odwracają się wszystkie: nie można wybrać tylko niektórych.
lesson-directions-3-ask = Jeszcze raz. Który ruch odwraca trzy linie?
lesson-directions-3-right = Brawo! Przed ruchem rozejrzyj się we wszystkich ośmiu kierunkach.

lesson-passing-title = Pas i koniec partii
lesson-passing-about = Co się dzieje, gdy nie ma ruchu
lesson-passing-1-ask = Kto nie może niczego otoczyć, musi spasować. Znajdź ruch, po którym białe nie będą mogły zagrać.
lesson-passing-1-right = Białe muszą spasować, więc grasz jeszcze raz, na { $reply }. Pasować wolno tylko wtedy, gdy nie ma ruchu.
lesson-passing-2-ask = Znów zmuś białe do pasa. Który ruch możesz im odebrać?
lesson-passing-2-right = Masz dwa ruchy z rzędu! Pas nie kończy partii.
lesson-passing-3-ask = Partia się kończy, gdy nikt nie ma ruchu, nawet jeśli zostały puste pola. Zrób ruch i zobacz.
lesson-passing-3-right = Nikt nie może zająć ostatniego pola, więc liczymy: wygrywasz { $yours }:{ $theirs }.
lesson-passing-4-ask = Bez pionków białe już nigdy nie zrobią ruchu. Odwróć je wszystkie!
lesson-passing-4-right = Pogrom! Partia skończona, wygrywasz.

lesson-corners-title = Rogi
lesson-corners-about = Pionki, których nie da się odwrócić
lesson-corners-1-ask = Rogu nie da się otoczyć, więc pionka w rogu nikt nie odwróci. Zajmij róg, zanim zrobią to białe!
lesson-corners-1-right = Twój na zawsze! Romb oznacza każdy pionek, który jest już całkiem bezpieczny.
lesson-corners-2-ask = Ty i białe chcecie tego samego rogu, a teraz twój ruch.
lesson-corners-2-right = Pionki połączone z twoim rogiem wzdłuż krawędzi też są bezpieczne.
lesson-corners-3-ask = Przed każdym ruchem sprawdź wszystkie cztery rogi. Czy któryś da się zająć?
lesson-corners-3-right = Masz go! Rogi to najlepsze pola na planszy.

lesson-danger-title = Pola X i C
lesson-danger-about = Pułapki obok rogu
lesson-danger-1-ask = Pola ze znakiem X stykają się na ukos z pustym rogiem. Pionek na takim polu często oddaje róg. Zagraj w bezpiecznym miejscu.
lesson-danger-1-right = Dobrze. Omijasz pole X, więc białe nie mogą wejść do rogu.
lesson-danger-2-ask = Pola ze znakiem C leżą obok pustego rogu. One też bywają pułapką. Zagraj w bezpiecznym miejscu.
lesson-danger-2-right = Tak jest. Na polu C białe otoczyłyby twój pionek i zajęły róg.
lesson-danger-3-ask = Wszędzie pułapki! Znajdź ruch, który nie oddaje żadnego rogu.
lesson-danger-3-right = Bezpiecznie! Te pola są groźne tylko wtedy, gdy ich róg jest pusty.

lesson-few-title = Mało pionków na początku
lesson-few-about = Dlaczego chciwość nie popłaca
lesson-few-1-ask = Liczy się tylko wynik na końcu. Na początku im więcej masz pionków, tym więcej białe mogą otoczyć. Odwróć jak najmniej.
lesson-few-1-right = Mniej znaczy więcej. Białe mają tylko zaznaczone ruchy. Odwrócenie większej liczby pionków dałoby im większy wybór.
lesson-few-2-ask = Bez chciwości. Który ruch odwraca najmniej?
lesson-few-2-right = Tak. Każdy ruch, który odwraca więcej, dałby białym większy wybór.
lesson-few-3-ask = Jeszcze raz: jak najmniej.
lesson-few-3-right = Brawo! Na początku miej mało pionków, a zbieraj je na końcu.

lesson-edges-title = Krawędzie
lesson-edges-about = Kliny, ściany i stabilne pionki
lesson-edges-1-ask = Pionek na krawędzi można odwrócić tylko wzdłuż niej. Białe zaraz odwrócą twoje u góry. Uprzedź je!
lesson-edges-1-right = Napastnik jest twój, a na krawędzi masz jeden zwarty rząd.
lesson-edges-2-ask = Białe zostawiły lukę na prawej krawędzi. Wciśnij się w nią.
lesson-edges-2-right = To jest klin. Białe już stoją po obu stronach i nie mają skąd go otoczyć.
lesson-edges-3-ask = Pionki, których nigdy nie da się odwrócić, nazywamy stabilnymi. Przybywa ich od rogu. Zdobądź ich jak najwięcej.
lesson-edges-3-right =
    { $count } { $count ->
        [one] stabilny pionek
        [few] stabilne pionki
       *[many] stabilnych pionków
    }! Na końcu wszystkie będą twoje.

lesson-mobility-title = Mobilność i front
lesson-mobility-about = Pozbaw przeciwnika ruchów
lesson-mobility-1-ask = Duży wybór ruchów nazywamy mobilnością. Zostaw białym jak najmniej ruchów.
lesson-mobility-1-right = Białym zostały tylko zaznaczone ruchy. Kto ma tak mały wybór, wkrótce musi zagrać źle.
lesson-mobility-2-ask = Pionki obok pustych pól to front. Białe potrzebują twojego frontu, żeby mieć ruch. Odwracaj tylko wewnątrz grupy.
lesson-mobility-2-right = To cichy ruch. Nie odwraca niczego na froncie.
lesson-mobility-3-ask = Teraz dociśnij! Odbierz białym ostatni bezpieczny ruch.
lesson-mobility-3-right = Cokolwiek zagrają białe, róg jest twój. Właśnie po to jest mobilność.

lesson-parity-title = Parzystość
lesson-parity-about = Miej ostatni ruch w każdej dziurze
lesson-parity-1-ask = Kto gra w dziurze ostatni, zwykle zachowuje odwrócone pionki. Jedna dziura ma jedno pole, druga dwa. Zacznij od nieparzystej.
lesson-parity-1-right = Białe muszą wejść do drugiej dziury, a ty ją zamykasz. Wygrywasz { $yours }:{ $theirs }.
lesson-parity-2-ask = Policz pola w każdej dziurze. Która jest nieparzysta?
lesson-parity-2-right = Ostatni ruch w obu dziurach jest twój. Wygrywasz { $yours }:{ $theirs }.
lesson-parity-3-ask = Trzy pola w jednej dziurze, dwa w drugiej. Gdzie zaczniesz?
lesson-parity-3-right = Najpierw nieparzyste dziury: na tym polega parzystość. Wygrywasz { $yours }:{ $theirs }.

lesson-counting-title = Liczenie
lesson-counting-about = Dokładnie przelicz końcówkę
lesson-counting-1-ask = Zostały dwa pola. Dla każdego policz, ile odwrócisz, i odejmij to, co odbiorą ci białe.
lesson-counting-1-right = Odwracasz mniej, ale więcej ci zostaje. Wygrywasz { $yours }:{ $theirs }.
lesson-counting-2-ask = Trzy pola: ty, białe i znów ty. Najpierw rozegraj obie możliwości w głowie.
lesson-counting-2-right = Dobrze policzone! Wygrywasz { $yours }:{ $theirs }.
lesson-counting-3-ask = Cztery pola i tylko jeden ruch wygrywa. Nie spiesz się.
lesson-counting-3-right = Wygrywasz { $yours }:{ $theirs }. Tak kończą partie gracze klubowi.

lesson-six-title = Mała plansza
lesson-six-about = 6×6, gdzie do rogów jest blisko
lesson-six-1-ask = Na planszy 6×6 zasady są te same, ale róg jest zawsze blisko. Znajdź jedyny bezpieczny ruch.
lesson-six-1-right = Tak. Każdy inny ruch oddawał róg.
lesson-six-2-ask = Bezpieczne ruchy szybko się tu kończą. Odbierz białym ostatni.
lesson-six-2-right = Cokolwiek zagrają białe, zajmiesz róg.
lesson-six-3-ask = Koniec też przychodzi szybko. Policz, jak wygrać.
lesson-six-3-right = Wygrywasz { $yours }:{ $theirs }. Aby tak zagrać, wybierz „Nowa gra”, a potem 6×6.

lesson-anti-title = Anty-Reversi
lesson-anti-about = Wygrywa, kto ma mniej pionków
lesson-anti-1-ask = Na fioletowej planszy wygrywa ten, kto ma mniej pionków. Pionek, którego nie da się odwrócić, to teraz ciężar. Wybieraj uważnie.
lesson-anti-1-right = Dobrze. Nie ruszasz rogu, więc wciąż możesz pozbyć się swoich pionków.
lesson-anti-2-ask = Daj róg w prezencie. Nie zostaw białym innego ruchu!
lesson-anti-2-right = Białe mogą tylko zająć róg i już się go nie pozbędą.
lesson-anti-3-ask = Policz do końca i skończ z mniejszą liczbą pionków niż białe.
lesson-anti-3-right = Wygrywasz! Masz tylko { yours-discs }, a białe { $theirs }.

lesson-captures-title = Bicie na krawędzi
lesson-captures-about = Kto może odwracać wzdłuż krawędzi?
lesson-captures-wrong = Białe odpowiadają { $reply }. Spójrz wzdłuż każdej krawędzi: kto może tam bić?
lesson-captures-1-ask = Bicie to odwracanie pionków wzdłuż krawędzi. Białe zaraz zbiją c8. Uprzedź je własnym biciem!
lesson-captures-1-right = Trzy pionki na krawędzi są twoje, a groźba białych zniknęła.
lesson-captures-2-ask = Obok twojego rogu stoi biały pionek. Zbij go, zanim białe połączą go z pozostałymi.
lesson-captures-2-right = Zbity! Te pionki opierają się o twój róg, więc są stabilne.
lesson-captures-3-ask = Pionek, który kładziesz na krawędzi, też można zbić. Znajdź na krawędzi pole, na którym będzie bezpieczny.
lesson-captures-3-right = Bezpiecznie. Gdy białe stoją po obu stronach, nic cię nie zbije.

lesson-access-title = Dostęp
lesson-access-about = Nie wpuszczaj białych na dobre pola
lesson-access-wrong = Białe mają dobry ruch: { $reply }. Pomyśl, co otwiera, a co zamyka każdy odwrócony pionek.
lesson-access-1-ask = Masz dostęp do pola, jeśli możesz na nim zagrać. Białe mają dostęp do g4 dzięki e2. Odbierz im go.
lesson-access-1-right = Pionek e2 jest odwrócony, więc białe nie mogą już zagrać g4.
lesson-access-2-ask = Biały pionek na c5 daje dostęp do dobrych pól wyżej w kolumnie, takich jak c3. Zabierz ten pionek.
lesson-access-2-right = Gdy pionek na c5 jest czarny, białe nie mają z czego skorzystać w tej kolumnie.
lesson-access-3-ask = Białe chcą zagrać b8. Znajdź pionek, który daje im tam dostęp, i odwróć go.
lesson-access-3-right = Pionek e5 jest odwrócony i b8 jest poza zasięgiem białych.

lesson-poison-title = Zatrute ruchy
lesson-poison-about = Gdy ruch odwraca więcej, niż powinien
lesson-poison-wrong = Białe odpowiadają { $reply }. Sprawdź wszystkie kierunki: co odwróciłby każdy ruch?
lesson-poison-1-ask = Ruch b7 wygląda dobrze, ale jest zatruty: odwraca też b6, a to otwiera białym a7. Znajdź czysty ruch.
lesson-poison-1-right = Tak. Ruch odwraca we wszystkich kierunkach, czy tego chcesz, czy nie.
lesson-poison-2-ask = Ty też możesz zatruwać ruchy białych. Mają cichy ruch na g6. Spraw, by odwracał więcej, niż chcą.
lesson-poison-2-right = Teraz ruch g6 odwracałby też e6 i f7, więc nie jest już cichy.
lesson-poison-3-ask = Białe zaraz małym kosztem zagrają f8. Zatruj ten ruch.
lesson-poison-3-right = Teraz ruch f8 odwróciłby całą kolumnę i dałby ci nowe ruchy.

lesson-tempo-title = Tempo
lesson-tempo-about = Ruchy w zapasie i kiedy ich użyć
lesson-tempo-wrong = Białe odpowiadają { $reply } i to ty musisz szukać kolejnego ruchu.
lesson-tempo-1-ask = Ruch, który nie otwiera białym żadnego bezpiecznego pola, oddaje kolejkę za darmo. Tak zyskujesz tempo. Znajdź taki ruch.
lesson-tempo-1-right = Białe nie mają nowego bezpiecznego ruchu i muszą zużyć jeden ze starych.
lesson-tempo-2-ask = Białe nie przeszkodzą ci zająć a1, więc to ruch w zapasie. Zachowaj go i zagraj to, co nie może czekać.
lesson-tempo-2-right = Dobrze. Róg poczeka, aż będziesz potrzebować ruchu.
lesson-tempo-3-ask = Zajęcie rogu a8 dałoby białym ruch tuż obok. Róg może poczekać. Co możesz zagrać najpierw?
lesson-tempo-3-right = Teraz białe muszą szukać ruchu, a ty wciąż masz róg w zapasie.

lesson-diagonals-title = Przekątne
lesson-diagonals-about = Kiedy pole X jest bezpieczne
lesson-diagonals-wrong = Białe odpowiadają { $reply }. Spójrz na długą przekątną: czyje pionki na niej leżą?
lesson-diagonals-1-ask = Białe kontrolują przekątną od a1: nie masz na niej pionka, więc nie możesz zająć rogu. Przetnij ją!
lesson-diagonals-1-right = Wystarczy jeden czarny pionek na przekątnej. Róg jest twój.
lesson-diagonals-2-ask = Białe zagrały na pole X, g7. Przetnij przekątną tak, by nie mogły jej naprawić.
lesson-diagonals-2-right = Białe nie mogą odebrać ci tego pionka, a ty zajmujesz h8.
lesson-diagonals-3-ask = Teraz ty. Zagraj na pole X i nie zostaw białym żadnego pionka na tej przekątnej.
lesson-diagonals-3-right = Kontrolujesz przekątną, więc białe nie mogą zająć h1.

lesson-unbalanced-title = Krawędź niezrównoważona
lesson-unbalanced-about = Podsuń róg, by zdobyć krawędź
lesson-unbalanced-wrong = Białe odpowiadają { $reply }. Znajdź lukę w krawędzi białych i zagraj na pole X obok niej.
lesson-unbalanced-1-ask = Lewa krawędź białych jest niezrównoważona: ma lukę tylko na jednym końcu. Podsuń białym róg z tej strony.
lesson-unbalanced-1-right = Białe zajmują róg, a ty wbijasz klin. Potem możesz zająć a8, a z nim krawędź.
lesson-unbalanced-2-ask = Pięć białych pionków i luka. Zaatakuj niezrównoważoną krawędź.
lesson-unbalanced-2-right = Jeśli białe zajmą h1, wbijesz klin i zdobędziesz a1. Jeśli nie, masz ruch za darmo.
lesson-unbalanced-3-ask = Jeszcze raz. Która krawędź białych jest niezrównoważona?
lesson-unbalanced-3-right = Brawo! I uważaj, żeby twoja krawędź tak nie wyglądała.

lesson-stoner-title = Pułapka Stonera
lesson-stoner-about = Atak, na który nie ma odpowiedzi
lesson-stoner-wrong = Białe odpowiadają { $reply }. Którą krawędź mogą obronić tylko przez odwrócenie pionka na polu X?
lesson-stoner-1-ask = Masz pole X, b7. Zaatakuj dolną krawędź białych i zagroź zajęciem h8.
lesson-stoner-1-right = Aby zbić twój pionek, białe muszą odwrócić też b7, a ty zajmiesz a8. To właśnie pułapka Stonera.
lesson-stoner-2-ask = Twój pionek na g2 zastawił pułapkę. Zatrzaśnij ją.
lesson-stoner-2-right = Białe tak czy inaczej tracą róg: h1, jeśli zbiją, albo a1, jeśli nie zbiją.
lesson-stoner-3-ask = Teraz ty zastaw pułapkę. Zacznij od pola X przy prawej krawędzi białych.
lesson-stoner-3-right = Najpierw pole X, potem atak na h3. Białe nie obronią obu rogów.

lesson-regions-title = Zamknięte obszary
lesson-regions-about = Dziury, w których grasz tylko ty
lesson-regions-wrong = Białe odpowiadają { $reply }. Zachowaj dziurę zamkniętą dla białych, a zajmij to, co mogłyby zająć one.
lesson-regions-1-ask = Białe nie mogą zagrać na a5, więc ta dziura jest zamknięta i na ciebie poczeka. Zagraj to, co nie poczeka.
lesson-regions-1-right = Jesteś tam przed białymi, a a5 wciąż czeka na ciebie.
lesson-regions-2-ask = Jeden z twoich ruchów jest w zamkniętej dziurze. Zostaw go na koniec i wybierz spośród pozostałych.
lesson-regions-2-right = Tak. Wciąż masz w zapasie a7 na chwilę, gdy skończą się inne ruchy.
lesson-regions-3-ask = Tylko ty możesz zagrać na d1. Zostaw to pole i znajdź ruch, po którym nadal będzie zamknięte.
lesson-regions-3-right = Brawo! Zamknięta dziura to ruch w zapasie, którego nikt ci nie odbierze.

lesson-swindles-title = Szwindle
lesson-swindles-about = Zajmij oba pola z pary
lesson-swindles-wrong = Białe odpowiadają { $reply }. Poszukaj ruchu, po którym białe nie mogą zagrać na polu obok.
lesson-swindles-1-ask = Z dziury o dwóch polach każda strona dostaje zwykle jedno. Znajdź ruch, który da ci oba.
lesson-swindles-1-right = Białe nie mogą zagrać na a8, więc i to pole jest twoje. To właśnie szwindel.
lesson-swindles-2-ask = Róg kusi, ale białe odpowiedziałyby tuż obok. Uda ci się szwindel?
lesson-swindles-2-right = Białe nie mają czego odwrócić z a8 i oba pola są twoje.
lesson-swindles-3-ask = Spójrz na dwa pola obok rogu białych. W jakiej kolejności zajmiesz oba?
lesson-swindles-3-right = Oba twoje! Zanim zajmiesz jedno pole z pary, sprawdź, czy białe mogą zająć drugie.
