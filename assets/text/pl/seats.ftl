### Model-translated from ../en/seats.ftl.

player-friend = Znajomy
player-opponent = Przeciwnik
player-named-you = { $name } (ty)
against-friend = Partia ze znajomym
against-character = Partia { name-with }
against-person = Przeciwnik: { $name }
against-opponent = Przeciwnik bez nazwy
games-by-link = Przez link
games-imported = Zaimportowana

by-link-start = Graj ze znajomym przez link
by-link-short = Przez link
by-link-about = Po każdym ruchu wysyłasz link w dowolnym komunikatorze, a znajomy odsyła swój. Podpowiedzi są wyłączone do końca partii.
by-link-no-clock = Partię przez link gra się bez zegara.
by-link-name = Imię znajomego (opcjonalnie)
by-link-move-first = Zrób ruch, a potem wyślij link
by-link-send-move = Wyślij swój ruch
by-link-send-invitation = Wyślij zaproszenie
by-link-send-result = Wyślij wynik
by-link-again = Wyślij link ponownie
by-link-how = Wyślij ten link znajomemu. Zobaczy w nim obecny stan partii.
by-link-handover = Gdy go skopiujesz lub udostępnisz, na tym urządzeniu nie będzie już można grać { color-ins }.
by-link-unsent = Teraz kolej znajomego
by-link-waiting = Czekamy na link od znajomego
by-link-lost = Wygrywa znajomy
by-link-resign = Wygra znajomy. Tego nie można cofnąć.
by-link-row-unsent = Jeszcze nie wysłano
by-link-row-unsent-result = Wynik jeszcze niewysłany
by-link-row-waiting = Czeka na odpowiedź

by-link-own = To twój własny link. Wyślij go znajomemu.
by-link-old = To stary link. Oto obecny stan partii.
by-link-crossed = Obie strony się poddały. Twoje poddanie było pierwsze, więc wygrywa znajomy.
by-link-contradiction = Ten link nie pasuje do tej partii. Niczego nie zmieniono.
by-link-unplayed = Ten link zawiera twoje ruchy, których tu nie wykonano.
by-link-played = To moje ruchy
by-link-damaged = Ten link jest uszkodzony lub ucięty. Poproś o niego jeszcze raz.
