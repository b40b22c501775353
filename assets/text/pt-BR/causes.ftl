### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = Eliminações
cause-x-square-title = Casas X
cause-c-square-title = Casas C
cause-gives-corner-title = Entregar cantos
cause-misses-corner-title = Tomar cantos
cause-wins-corner-title = Conquistar cantos
cause-edge-capture-title = Capturas na borda
cause-wedge-title = Cunhas
cause-unbalanced-edge-title = Bordas desequilibradas
cause-stoner-trap-title = A armadilha de Stoner
cause-stable-discs-title = Peças estáveis
cause-diagonal-title = Controle da diagonal
cause-access-title = Acesso
cause-key-square-title = Casas-chave
cause-poisoned-move-title = Jogadas envenenadas
cause-tempo-title = Tempo
cause-quiet-move-title = Jogadas silenciosas
cause-wall-title = Paredes
cause-greed-title = Virar peças demais
cause-mobility-title = Mobilidade
cause-parity-title = Paridade
cause-closed-region-title = Regiões fechadas
cause-swindle-title = Golpes
cause-pass-title = Passar a vez
cause-counting-title = Contagem
cause-anti-corner-title = Cantos indesejados
cause-anti-edge-title = Bordas indesejadas
cause-anti-mobility-title = Jogadas inofensivas
cause-anti-parity-title = Últimas jogadas indesejadas
cause-anti-flips-title = Peças indesejadas

because-advice = Jogue { $better }.
because-unknown = { $better } é mais forte que { $played }, embora nada nas próximas jogadas mostre por quê.

because-wall = Isso porque { $played } vira { $count } peças do lado de fora do grupo.
because-greed = Isso porque { $played } vira { $count } peças, e cada uma dá às { lower-opponent } algo para saltar.
because-open = Isso porque { $played } deixa as peças mais expostas.
because-extra = As marcas mostram as que { $better } impede.

because-safe-most = Uma jogada segura é a que não abre caminho para um canto.
because-safe-fewest = Uma jogada segura não toma canto nem vira peça na borda.

because-short-moves =
    Após { $line }, { $who ->
        [you] você fica
       *[onlooker] as { lower-side } ficam
    } { $count ->
        [0] sem nenhuma jogada
        [one] com uma só jogada
       *[other] com apenas { $count } jogadas
    }, enquanto { $roomy } deixaria { $more }.
because-short-safe =
    Após { $line }, { $who ->
        [you] você fica
       *[onlooker] as { lower-side } ficam
    } { $count ->
        [0] sem jogada segura
        [one] com uma só jogada segura
       *[other] com apenas { $count } jogadas seguras
    }, enquanto { $roomy } deixaria { $more }.

cause-wipe-out-allows = { $played } deixa as { lower-opponent } virarem todas as peças, o que encerra a partida.
cause-x-square-allows = { $played } fica junto ao canto { $target } e deixa as { lower-opponent } tomarem esse canto na hora.
cause-x-square-does = { $played } fica junto ao canto vazio { $target }, então mais tarde as { lower-opponent } podem saltar essa peça e tomar o canto.
cause-x-square-spoils = { $played } fica junto ao canto vazio { $target } e dá às { lower-opponent } uma peça para saltar e chegar lá mais tarde.
cause-c-square-allows = { $played } fica bem ao lado do canto { $target } e deixa as { lower-opponent } tomarem esse canto na hora.
cause-c-square-does = { $played } fica bem ao lado do canto vazio { $target } e em breve deixa as { lower-opponent } tomarem esse canto.
cause-c-square-spoils = { $played } fica bem ao lado do canto vazio { $target } e dá às { lower-opponent } uma peça para saltar e chegar lá mais tarde.
cause-gives-corner-does = { $played } vira { $key }, o que deixa as { lower-opponent } tomarem o canto { $target }.
cause-gives-corner-spoils = { $played } deixa as { lower-opponent } tomarem o canto { $target }.
cause-gives-corner-allows = { $played } deixa as { lower-opponent } jogarem { $key } e depois tomarem o canto { $target }.
cause-gives-corner-ignores = { $played } deixa as { lower-opponent } livres para tomar o canto { $target }, o que { $better } impede.
cause-misses-corner-allows = { $played } deixa passar o canto { $target }, e as { lower-opponent } o tomam primeiro.
cause-misses-corner-spoils = { $played } deixa passar o canto { $target }, que fica fora de alcance no turno seguinte.
cause-misses-corner-misses = { $better } é a melhor: toma já um canto, onde a peça nunca pode ser virada.
cause-misses-corner-denies = { $better } é a melhor: toma para sempre um canto e as peças ao lado dele na { $edge }.
cause-wins-corner-prepares = { $better } é a melhor: acaba conquistando o canto { $target }.
cause-wins-corner-misses = { $better } é a melhor: ameaça saltar as peças { lower-opponent } na { $edge } e tomar o canto { $target }.
cause-wins-corner-allows = { $played } deixa as { lower-opponent } jogarem { $key } e ameaçarem tomar a { $edge } até o canto { $target }.
cause-edge-capture-does = As { lower-opponent } podem jogar { $key } e virar { $played } pela borda, onde é difícil recuperar a peça.
cause-edge-capture-allows = { $played } deixa as { lower-opponent } jogarem { $key } e virarem { $target } pela borda, onde é difícil recuperar a peça.
cause-edge-capture-ignores = { $played } deixa as { lower-opponent } livres para jogar { $key } e virar { $target } pela borda.
cause-edge-capture-misses = { $better } é a melhor: vira { $target } pela { $edge }, onde as { lower-opponent } não recuperam a peça com facilidade.
cause-edge-capture-denies = { $better } é a melhor: vira { $target } pela { $edge }, antes que as { lower-opponent } tomem essa borda com { $key }.
cause-wedge-does = { $played } deixa uma brecha em { $target }, onde as { lower-opponent } se encaixam entre duas peças da borda e é difícil virá-las.
cause-wedge-allows = { $played } deixa as { lower-opponent } entrarem em { $target }, entre duas peças da borda, onde é difícil virá-las.
because-wedge-later = { $played } deixa as { lower-opponent } jogarem { $key } e depois entrarem em { $target }, entre duas peças da borda, onde é difícil virá-las.
cause-wedge-misses = { $better } é a melhor: se encaixa entre duas peças { lower-opponent } na { $edge }, onde é difícil virá-la.
cause-wedge-prepares = { $better } é a melhor: prepara { $target }, entre duas peças { lower-opponent } da borda, onde é difícil virar a peça.
cause-wedge-sacrifices = { $better } é a melhor: cede o canto { $key } para ficar com { $target }, entre duas peças da borda, onde a peça não pode ser virada.
cause-unbalanced-edge-does = { $played } deixa uma brecha ao lado do canto na { $edge }, que as { lower-opponent } atacam com { $key }.
cause-unbalanced-edge-allows = { $played } deixa as { lower-opponent } oferecerem um canto com { $key }. Se ele for tomado, elas entram em { $target } e ganham o canto seguinte.
cause-unbalanced-edge-misses = { $better } é a melhor: oferece um canto. Se as { lower-opponent } o tomarem, { $target } entra ao lado dele e ganha o canto seguinte.
cause-stoner-trap-allows = { $played } deixa as { lower-opponent } jogarem { $key } e ameaçarem o canto { $target }. Salvá-lo custa outro canto.
cause-stoner-trap-misses = { $better } é a melhor: mira o canto { $target }, que as { lower-opponent } só salvam cedendo outro.
cause-stable-discs-allows = { $played } deixa as { lower-opponent } jogarem { $key }, e aí mais { $count } peças nunca poderão ser viradas.
cause-stable-discs-misses = { $better } é a melhor: faz com que mais { $count } peças nunca possam ser viradas.
cause-diagonal-allows = { $played } deixa as { lower-opponent } dominarem toda a diagonal com { $key }, e o canto { $target } fica fora de alcance.
cause-diagonal-spoils = { $played } deixa as { lower-opponent } conseguirem uma peça na diagonal com { $key } e assim chegarem ao canto { $target }.
cause-diagonal-misses = { $better } é a melhor: deixa as { lower-opponent } sem peça na diagonal longa e, assim, sem caminho para o canto { $target }.
cause-diagonal-denies = { $better } é a melhor: consegue uma peça na diagonal das { lower-opponent }, o que abre caminho para o canto { $target }.
cause-access-does = { $played } vira { $target }, o que deixa as { lower-opponent } jogarem { $key }, a melhor resposta.
cause-access-allows = { $played } deixa as { lower-opponent } jogarem { $key }, a melhor resposta. Após { $better }, { $key } não seria tão boa.
because-reply-stopped = { $played } deixa as { lower-opponent } jogarem { $key }, a melhor resposta. Após { $better }, elas não poderiam jogar ali.
because-reply = { $played } deixa as { lower-opponent } jogarem { $key }, a melhor resposta.
cause-access-leaves = { $played } deixa as { lower-opponent } jogarem { $key }, uma jogada útil. Após { $better }, elas não poderiam jogar ali.
cause-access-spoils = { $played } perde a jogada em { $key }, necessária logo a seguir.
cause-access-prepares = { $better } é a melhor: abre uma jogada em { $key }, necessária logo a seguir.
cause-access-misses = { $better } é a melhor: enfraquece a melhor resposta das { lower-opponent }, { $key }.
cause-access-denies = { $better } é a melhor: impede as { lower-opponent } de jogar { $key }, a melhor resposta a { $played }.
cause-access-opens = { $played } deixa as { lower-opponent } jogarem { $key } ou { $target }, as duas melhores respostas. Após { $better }, nenhuma funcionaria tão bem.
cause-key-square-allows = { $played } deixa as { lower-opponent } chegarem primeiro a { $key }, a melhor jogada para os dois lados.
cause-key-square-leaves = { $played } deixa as { lower-opponent } chegarem primeiro a { $key }. É melhor ocupar essa casa agora.
cause-key-square-spoils = { $played } podia esperar, mas { $key } não: agora as { lower-opponent } jogam ali primeiro.
cause-poisoned-move-does = { $played } também vira { $target }, o que deixa as { lower-opponent } jogarem { $key }, a melhor resposta.
cause-poisoned-move-denies = { $better } é a melhor: estraga a melhor resposta das { lower-opponent }, { $key }, que aí teria de virar { $target } também.
because-reply-spares = { $played } vira { $target }, e assim as { lower-opponent } podem jogar { $key }, a melhor resposta, sem ter de virar { $disc }.
because-reply-gains = { $played } vira { $target }, e assim as { lower-opponent } podem jogar { $key }, a melhor resposta, e virar { $disc } com ela.
cause-tempo-spoils = { $played } toma um canto que podia esperar e assim gasta uma jogada que fará falta depois.
cause-tempo-misses = { $better } é a melhor: não dá nenhuma nova jogada segura às { lower-opponent }, e as que elas têm estão acabando.
cause-tempo-does = { $played } podia esperar, pois as { lower-opponent } não podem jogar ali. Jogar { $better } antes guarda essa jogada para depois.
cause-tempo-prepares = Com { $better } primeiro, ainda dá para jogar { $played } em seguida. Na ordem inversa, as { lower-opponent } logo ficam com { $better }.
cause-tempo-hurries = A ordem importa: { $better } deve vir primeiro. { $played } e a resposta { $key } ainda podem vir depois.
cause-tempo-allows =
    { $played } deixa as { lower-opponent } jogarem { $key } na borda, a melhor resposta: não dá { $who ->
        [you] a você
       *[onlooker] às { lower-mover }
    } nenhuma nova jogada segura.
cause-quiet-move-allows =
    { $played } deixa as { lower-opponent } jogarem { $key }, a melhor resposta: vira dentro do grupo e { $count ->
        [0] não abre nenhuma casa nova
        [one] abre só uma casa nova
       *[other] abre só { $count } casas novas
    } para { $who ->
        [you] você
       *[onlooker] as { lower-mover }
    }.
cause-quiet-move-misses =
    { $better } é a melhor: fica recolhida e dá menos espaço às { lower-opponent }. As peças dela { $other ->
        [0] não tocam nenhuma casa vazia
        [one] tocam uma casa vazia
       *[other] tocam { $other } casas vazias
    }, contra { $count } com { $played }.
because-tucked-in =
    { $better } é a melhor: fica recolhida e guarda mais jogadas para depois. As peças dela { $other ->
        [0] não tocam nenhuma casa vazia
        [one] tocam uma casa vazia
       *[other] tocam { $other } casas vazias
    }, contra { $count } com { $played }.
cause-wall-does =
    { $played } vira { $count } peças do lado de fora, contra { $other ->
        [0] nenhuma
       *[other] { $other }
    } com { $better }. As { lower-opponent } podem saltá-las para achar novas jogadas.
because-wall-later =
    { $played } vira { $count } peças do lado de fora, contra { $other ->
        [0] nenhuma
       *[other] { $other }
    } com { $better }. Isso custa jogadas mais adiante.
because-outer-discs =
    { $played } vira { $discs } do lado de fora, e { $better } não. As { lower-opponent } podem saltar { $count ->
        [one] essa peça
       *[other] essas peças
    } para achar novas jogadas.
cause-wall-spoils = { $played } dá às { lower-opponent } { $count } casas novas onde jogar.
cause-greed-does = { $played } vira { $count } peças, contra { $other } com { $better }. Cada uma dá às { lower-opponent } algo para saltar e, assim, mais jogadas.
cause-mobility-does = As { lower-opponent } estavam ficando sem jogadas seguras, e { $played } dá a elas uma nova, { $key }.
cause-mobility-spoils = As { lower-opponent } estavam ficando sem jogadas seguras, e { $played } dá a elas outras novas, como { $key }.
cause-mobility-allows =
    Após { $played } e a resposta { $key }, { $count ->
        [0] não sobra nenhuma jogada segura
        [one] a única jogada segura que sobra é { $choices }
       *[other] as únicas jogadas seguras que sobram são { $choices }
    }.
cause-mobility-prepares = { $better } é a melhor: deixa as { lower-opponent } com menos jogadas seguras do que { $played }.
cause-parity-does = { $played } começa uma área com número par de casas vazias, então as { lower-opponent } ficam com a última, { $key }, e com o que ela virar.
cause-parity-misses = { $better } é a melhor: começa uma área com número ímpar de casas vazias e assim fica também com a última, { $key }.
cause-parity-prepares = Com { $better } primeiro, se as { lower-opponent } jogarem { $key }, dá para responder em { $target }. Após { $played }, elas ficam com as duas casas.
cause-closed-region-spoils = { $played } gasta uma jogada em uma área onde as { lower-opponent } não podem jogar. Dava para guardá-la para depois.
cause-closed-region-allows = { $played } deixa as { lower-opponent } entrarem em { $key }, em uma área onde antes não podiam jogar.
cause-swindle-allows = { $played } deixa as { lower-opponent } jogarem { $key } e também { $target }, sem chance de resposta entre as duas.
cause-swindle-misses = { $better } é a melhor: também fica com { $target } depois, pois as { lower-opponent } não podem responder ali.
cause-pass-allows = { $played } leva a ficar sem jogada quando as { lower-opponent } jogam { $key }, e aí é preciso passar a vez.
cause-pass-misses = { $better } é a melhor: em breve deixa as { lower-opponent } sem jogada e, assim, ganha um turno.
cause-counting-allows = { $played } deixa as { lower-opponent } jogarem { $key } e manterem até o fim { $count } das peças que essa jogada vira.
cause-counting-misses = { $better } é a melhor: { $count } das peças que ela vira nunca voltam para as { lower-opponent }.
cause-anti-corner-does = { $played } toma um canto, que nunca pode ser devolvido.
cause-anti-corner-spoils = Após { $played } e a resposta { $key }, só dá para jogar { $choices }, então é preciso tomar o canto { $target }.
cause-anti-corner-allows = Após { $played }, logo não resta nada melhor do que tomar o canto { $target }, que nunca pode ser devolvido.
cause-anti-corner-prepares = { $better } é a melhor: em breve as { lower-opponent } não terão nada melhor do que tomar o canto { $target } para sempre.
cause-anti-edge-does = { $played } vira peças na { $edge }, onde é difícil devolvê-las.
cause-anti-edge-spoils = { $played } põe uma peça na { $edge }, onde é difícil devolvê-la.
cause-anti-parity-does = { $played } leva a ter de preencher { $key }, a última casa daquela área, e a ficar com o que isso virar.
cause-anti-flips-does = { $count } das peças que { $played } vira nunca são devolvidas.
cause-anti-flips-misses = { $better } é a melhor: até a melhor resposta das { lower-opponent }, { $key }, vira { $count } peças que ficam com elas até o fim.
