### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = Barridas
cause-x-square-title = Casillas X
cause-c-square-title = Casillas C
cause-gives-corner-title = Regalar esquinas
cause-misses-corner-title = Tomar esquinas
cause-wins-corner-title = Ganar esquinas
cause-edge-capture-title = Capturas en el borde
cause-wedge-title = Cuñas
cause-unbalanced-edge-title = Bordes desequilibrados
cause-stoner-trap-title = La trampa de Stoner
cause-stable-discs-title = Fichas estables
cause-diagonal-title = Control de la diagonal
cause-access-title = Acceso
cause-key-square-title = Casillas clave
cause-poisoned-move-title = Jugadas envenenadas
cause-tempo-title = Tiempos
cause-quiet-move-title = Jugadas tranquilas
cause-wall-title = Muros
cause-greed-title = Voltear demasiado
cause-mobility-title = Movilidad
cause-parity-title = Paridad
cause-closed-region-title = Regiones cerradas
cause-swindle-title = Timos
cause-pass-title = Pasar el turno
cause-counting-title = Contar
cause-anti-corner-title = Esquinas que estorban
cause-anti-edge-title = Bordes que estorban
cause-anti-mobility-title = Jugadas inofensivas
cause-anti-parity-title = Últimas jugadas que estorban
cause-anti-flips-title = Fichas que estorban

because-advice = Juega { $better }.
because-unknown = { $better } es mejor que { $played }, aunque en las próximas jugadas no se ve por qué.
because-wall = Eso pasa porque { $played } voltea { $count } fichas del exterior del grupo.
because-greed = Eso pasa porque { $played } voltea { $count } fichas, y cada una da a las { lower-opponent } algo que saltar.
because-open = Eso pasa porque { $played } deja sus fichas más expuestas.
because-extra = Las marcas señalan las que { $better } impide.
because-safe-most = Una jugada segura es la que no abre el camino a una esquina.
because-safe-fewest = Una jugada segura no toma ninguna esquina ni voltea fichas de un borde.
because-short-moves =
    Tras { $line }, { $who ->
        [you] te quedas
       *[onlooker] las { lower-side } se quedan
    } { $count ->
        [0] sin jugadas
        [one] con una sola jugada
       *[other] con solo { $count } jugadas
    }, mientras que { $roomy } dejaría { $more }.
because-short-safe =
    Tras { $line }, { $who ->
        [you] te quedas
       *[onlooker] las { lower-side } se quedan
    } { $count ->
        [0] sin jugadas seguras
        [one] con una sola jugada segura
       *[other] con solo { $count } jugadas seguras
    }, mientras que { $roomy } dejaría { $more }.

cause-wipe-out-allows = { $played } permite a las { lower-opponent } voltear todas las fichas, y así acaba la partida.
cause-x-square-allows = { $played } está junto a la esquina { $target } y permite a las { lower-opponent } tomarla de inmediato.
cause-x-square-does = { $played } está junto a la esquina vacía { $target }: más tarde, las { lower-opponent } pueden saltar esa ficha y tomar la esquina.
cause-x-square-spoils = { $played } está junto a la esquina vacía { $target } y da a las { lower-opponent } una ficha que saltar para llegar allí más tarde.
cause-c-square-allows = { $played } está justo al lado de la esquina { $target } y permite a las { lower-opponent } tomarla de inmediato.
cause-c-square-does = { $played } está justo al lado de la esquina vacía { $target } y pronto permite a las { lower-opponent } tomarla.
cause-c-square-spoils = { $played } está justo al lado de la esquina vacía { $target } y da a las { lower-opponent } una ficha que saltar para llegar allí más tarde.
cause-gives-corner-does = { $played } voltea { $key }, y eso permite a las { lower-opponent } tomar la esquina { $target }.
cause-gives-corner-spoils = { $played } permite a las { lower-opponent } tomar la esquina { $target }.
cause-gives-corner-allows = { $played } permite a las { lower-opponent } jugar { $key } y acabar tomando la esquina { $target }.
cause-gives-corner-ignores = { $played } deja que las { lower-opponent } tomen la esquina { $target }, y { $better } lo impide.
cause-misses-corner-allows = { $played } deja pasar la esquina { $target }, y las { lower-opponent } la toman antes.
cause-misses-corner-spoils = { $played } deja pasar la esquina { $target }, que en el turno siguiente ya no se puede tomar.
cause-misses-corner-misses = { $better } es la mejor: toma ya una esquina, donde una ficha nunca se puede voltear.
cause-misses-corner-denies = { $better } es la mejor: toma para siempre una esquina y las fichas que tiene al lado en { $edge }.
cause-wins-corner-prepares = { $better } es la mejor: acaba ganando la esquina { $target }.
cause-wins-corner-misses = { $better } es la mejor: amenaza con saltar las fichas { lower-opponent } en { $edge } y tomar la esquina { $target }.
cause-wins-corner-allows = { $played } permite a las { lower-opponent } jugar { $key } y amenazar con tomar { $edge } hasta la esquina { $target }.
cause-edge-capture-does = Las { lower-opponent } pueden voltear { $played } por el borde con { $key }, y allí es difícil recuperar esa ficha.
cause-edge-capture-allows = { $played } permite a las { lower-opponent } jugar { $key } y voltear { $target } por el borde, donde es difícil de recuperar.
cause-edge-capture-ignores = { $played } no impide que las { lower-opponent } jueguen { $key } y volteen { $target } por el borde.
cause-edge-capture-misses = { $better } es la mejor: voltea { $target } por { $edge }, donde a las { lower-opponent } les cuesta recuperar esa ficha.
cause-edge-capture-denies = { $better } es la mejor: voltea { $target } por { $edge } antes de que las { lower-opponent } puedan tomar ese borde con { $key }.
cause-wedge-does = { $played } deja un hueco en { $target }: las { lower-opponent } se meten entre dos fichas del borde, donde es difícil voltearlas.
cause-wedge-allows = { $played } permite a las { lower-opponent } meterse en { $target }, entre dos fichas del borde, donde es difícil voltearlas.
because-wedge-later = { $played } permite a las { lower-opponent } jugar { $key } y luego meterse en { $target }, entre dos fichas del borde, donde es difícil voltearlas.
cause-wedge-misses = { $better } es la mejor: se mete entre dos fichas { lower-opponent } en { $edge }, donde es difícil de voltear.
cause-wedge-prepares = { $better } es la mejor: prepara { $target }, entre dos fichas { lower-opponent } del borde, donde es difícil de voltear.
cause-wedge-sacrifices = { $better } es la mejor: cede la esquina { $key } a cambio de { $target }, entre dos fichas del borde, donde no se puede voltear.
cause-unbalanced-edge-does = { $played } deja un hueco junto a la esquina en { $edge }, y las { lower-opponent } lo atacan con { $key }.
cause-unbalanced-edge-allows = { $played } permite a las { lower-opponent } ofrecer una esquina con { $key }. Si se acepta, se meten en { $target } y ganan la esquina siguiente.
cause-unbalanced-edge-misses = { $better } es la mejor: ofrece una esquina. Si las { lower-opponent } la toman, { $target } se mete al lado y gana la esquina siguiente.
cause-stoner-trap-allows = { $played } permite a las { lower-opponent } jugar { $key } y amenazar la esquina { $target }. Para salvarla hay que ceder otra.
cause-stoner-trap-misses = { $better } es la mejor: ataca la esquina { $target }, que las { lower-opponent } solo pueden salvar cediendo otra.
cause-stable-discs-allows = { $played } permite a las { lower-opponent } jugar { $key }, y entonces hay { $count } fichas más que ya nunca se podrán voltear.
cause-stable-discs-misses = { $better } es la mejor: asegura { $count } fichas más, que ya nunca se podrán voltear.
cause-diagonal-allows = { $played } permite a las { lower-opponent } quedarse con toda la diagonal con { $key }, y así no se puede llegar a la esquina { $target }.
cause-diagonal-spoils = { $played } permite a las { lower-opponent } conseguir una ficha en la diagonal con { $key }, y así llegar a la esquina { $target }.
cause-diagonal-misses = { $better } es la mejor: deja a las { lower-opponent } sin fichas en la diagonal larga, y así no pueden llegar a la esquina { $target }.
cause-diagonal-denies = { $better } es la mejor: consigue una ficha en la diagonal de las { lower-opponent }, y eso abre el camino a la esquina { $target }.
cause-access-does = { $played } voltea { $target }, y eso permite a las { lower-opponent } jugar { $key }, la mejor respuesta.
cause-access-allows = { $played } permite a las { lower-opponent } jugar { $key }, la mejor respuesta. Tras { $better }, { $key } no sería tan buena.
because-reply-stopped = { $played } permite a las { lower-opponent } jugar { $key }, la mejor respuesta. Tras { $better }, no podrían jugar ahí.
because-reply = { $played } permite a las { lower-opponent } jugar { $key }, la mejor respuesta.
cause-access-leaves = { $played } permite a las { lower-opponent } jugar { $key }, una jugada útil. Tras { $better }, no podrían jugar ahí.
cause-access-spoils = { $played } pierde la jugada en { $key }, que hace falta a continuación.
cause-access-prepares = { $better } es la mejor: abre una jugada en { $key }, que hace falta a continuación.
cause-access-misses = { $better } es la mejor: le quita fuerza a { $key }, la mejor respuesta de las { lower-opponent }.
cause-access-denies = { $better } es la mejor: impide a las { lower-opponent } jugar { $key }, la mejor respuesta a { $played }.
cause-access-opens = { $played } permite a las { lower-opponent } jugar { $key } o { $target }, las dos mejores respuestas. Tras { $better }, ninguna serviría tanto.
cause-key-square-allows = { $played } permite a las { lower-opponent } llegar antes a { $key }, que es la mejor jugada para los dos bandos.
cause-key-square-leaves = { $played } permite a las { lower-opponent } llegar antes a { $key }. Es mejor ocupar esa casilla ahora.
cause-key-square-spoils = { $played } podía esperar, pero { $key } no: ahora las { lower-opponent } juegan ahí primero.
cause-poisoned-move-does = { $played } también voltea { $target }, y eso permite a las { lower-opponent } jugar { $key }, la mejor respuesta.
cause-poisoned-move-denies = { $better } es la mejor: estropea la mejor respuesta de las { lower-opponent }, { $key }, que tendría que voltear también { $target }.
because-reply-spares = { $played } voltea { $target }, así que las { lower-opponent } pueden jugar { $key }, la mejor respuesta, sin tener que voltear { $disc }.
because-reply-gains = { $played } voltea { $target }, así que las { lower-opponent } pueden jugar { $key }, la mejor respuesta, y voltear con ella { $disc }.
cause-tempo-spoils = { $played } toma una esquina que podía esperar, y así gasta una jugada que hará falta después.
cause-tempo-misses = { $better } es la mejor: no da ninguna jugada segura nueva a las { lower-opponent }, y ya se les están acabando.
cause-tempo-does = { $played } podía esperar, porque las { lower-opponent } no pueden jugar ahí. Si se empieza por { $better }, queda para después.
cause-tempo-prepares = Si { $better } va primero, aún se puede seguir con { $played }. Al revés, las { lower-opponent } pronto se quedan con { $better }.
cause-tempo-hurries = El orden importa: { $better } debe ir primero. { $played } y la respuesta { $key } aún pueden venir después.
cause-tempo-allows =
    { $played } permite a las { lower-opponent } jugar { $key } en el borde, la mejor respuesta: { $who ->
        [you] no te da
       *[onlooker] no da a las { lower-mover }
    } ninguna jugada segura nueva.
cause-quiet-move-allows =
    { $played } permite a las { lower-opponent } jugar { $key }, la mejor respuesta: voltea dentro del grupo y { $count ->
        [0] no
       *[other] solo
    } { $who ->
        [you] te abre
       *[onlooker] abre a las { lower-mover }
    } { $count ->
        [0] ninguna jugada nueva
        [one] una jugada nueva
       *[other] { $count } jugadas nuevas
    }.
cause-quiet-move-misses =
    { $better } es la mejor: queda resguardada y da menos espacio a las { lower-opponent }. Sus fichas { $other ->
        [0] no tocan casillas vacías
        [one] tocan una casilla vacía
       *[other] tocan { $other } casillas vacías
    }; las de { $played } tocan { $count }.
because-tucked-in =
    { $better } es la mejor: queda resguardada y conserva más jugadas para después. Sus fichas { $other ->
        [0] no tocan casillas vacías
        [one] tocan una casilla vacía
       *[other] tocan { $other } casillas vacías
    }; las de { $played } tocan { $count }.
cause-wall-does =
    { $played } voltea { $count } fichas del exterior, y { $better }, { $other ->
        [0] ninguna
       *[other] { $other }
    }. Las { lower-opponent } pueden saltarlas para encontrar jugadas nuevas.
because-wall-later =
    { $played } voltea { $count } fichas del exterior, y { $better }, { $other ->
        [0] ninguna
       *[other] { $other }
    }. Voltear ahí cuesta jugadas más adelante.
because-outer-discs =
    { $played } voltea { $discs } en el exterior, y { $better } no. Las { lower-opponent } pueden saltar { $count ->
        [one] esa ficha
       *[other] esas fichas
    } para encontrar jugadas nuevas.
cause-wall-spoils = { $played } da a las { lower-opponent } { $count } casillas nuevas donde jugar.
cause-greed-does = { $played } voltea { $count } fichas, y { $better } solo { $other }. Cada una da a las { lower-opponent } algo que saltar y, por tanto, más jugadas.
cause-mobility-does = A las { lower-opponent } se les acababan las jugadas seguras, y { $played } les regala una nueva: { $key }.
cause-mobility-spoils = A las { lower-opponent } se les acababan las jugadas seguras, y { $played } les regala otras nuevas, como { $key }.
cause-mobility-allows =
    Tras { $played } y la respuesta { $key }, { $count ->
        [0] no queda ninguna jugada segura
        [one] la única jugada segura que queda es { $choices }
       *[other] las únicas jugadas seguras que quedan son { $choices }
    }.
cause-mobility-prepares = { $better } es la mejor: deja a las { lower-opponent } menos jugadas seguras que { $played }.
cause-parity-does = { $played } empieza una zona con un número par de casillas vacías: las { lower-opponent } juegan la última, { $key }, y conservan lo que voltean.
cause-parity-misses = { $better } es la mejor: empieza una zona con un número impar de casillas vacías, y así se lleva también la última, { $key }.
cause-parity-prepares = Con { $better } primero, si las { lower-opponent } juegan { $key } se puede responder en { $target }. Tras { $played }, ellas se llevan las dos casillas.
cause-closed-region-spoils = { $played } gasta una jugada en una zona donde las { lower-opponent } no pueden jugar. Se podía guardar para después.
cause-closed-region-allows = { $played } deja entrar a las { lower-opponent } por { $key } en una zona donde antes no podían jugar.
cause-swindle-allows = { $played } permite a las { lower-opponent } jugar { $key } y también { $target }, sin que se pueda responder entre una y otra.
cause-swindle-misses = { $better } es la mejor: después se lleva también { $target }, porque las { lower-opponent } no pueden responder ahí.
cause-pass-allows = { $played } lleva a quedarse sin jugadas cuando las { lower-opponent } juegan { $key }, y así se pierde un turno.
cause-pass-misses = { $better } es la mejor: pronto deja a las { lower-opponent } sin jugadas, y así gana un turno.
cause-counting-allows = { $played } permite a las { lower-opponent } jugar { $key } y conservar hasta el final { $count } de las fichas que voltean.
cause-counting-misses = { $better } es la mejor: de las fichas que voltea, hay { $count } que las { lower-opponent } nunca recuperan.
cause-anti-corner-does = { $played } toma una esquina, que ya nunca se puede devolver.
cause-anti-corner-spoils = Tras { $played } y la respuesta { $key } solo se puede jugar en { $choices }, así que hay que tomar la esquina { $target }.
cause-anti-corner-allows = Tras { $played }, pronto no queda nada mejor que tomar la esquina { $target }, que ya nunca se puede devolver.
cause-anti-corner-prepares = { $better } es la mejor: pronto deja a las { lower-opponent } sin nada mejor que tomar para siempre la esquina { $target }.
cause-anti-edge-does = { $played } voltea fichas por { $edge }, donde son difíciles de devolver.
cause-anti-edge-spoils = { $played } pone una ficha en { $edge }, donde es difícil de devolver.
cause-anti-parity-does = { $played } lleva a tener que ocupar { $key }, la última casilla de su zona, y a quedarse con lo que voltee.
cause-anti-flips-does = De las fichas que voltea { $played }, hay { $count } que nunca se devuelven.
cause-anti-flips-misses = { $better } es la mejor: incluso la mejor respuesta de las { lower-opponent }, { $key }, voltea { $count } fichas con las que cargan hasta el final.
