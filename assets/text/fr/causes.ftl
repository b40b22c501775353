### Model-translated from en/causes.ftl.

cause-wipe-out-title = Anéantissements
cause-x-square-title = Cases X
cause-c-square-title = Cases C
cause-gives-corner-title = Coins livrés
cause-misses-corner-title = Coins à prendre
cause-wins-corner-title = Coins à gagner
cause-edge-capture-title = Prises de bord
cause-wedge-title = Insertions
cause-unbalanced-edge-title = Bords déséquilibrés
cause-stoner-trap-title = Le piège de Stoner
cause-stable-discs-title = Pions définitifs
cause-diagonal-title = Contrôle des diagonales
cause-access-title = Accès
cause-key-square-title = Cases clés
cause-poisoned-move-title = Coups empoisonnés
cause-tempo-title = Temps
cause-quiet-move-title = Coups tranquilles
cause-wall-title = Murs
cause-greed-title = Gourmandise
cause-mobility-title = Mobilité
cause-parity-title = Parité
cause-closed-region-title = Trous fermés
cause-swindle-title = Arnaques
cause-pass-title = Tours passés
cause-counting-title = Comptage
cause-anti-corner-title = Coins encombrants
cause-anti-edge-title = Bords encombrants
cause-anti-mobility-title = Coups sans danger
cause-anti-parity-title = Derniers coups encombrants
cause-anti-flips-title = Pions encombrants

because-advice = Jouez { $better }.
because-unknown = { $better } est plus fort que { $played }, sans que les prochains coups montrent pourquoi.

because-wall = C’est parce que { $played } retourne { $count } pions à l’extérieur du groupe.
because-greed = C’est parce que { $played } retourne { $count } pions, et chacun donne à { $opponent } de quoi encadrer.
because-open = C’est parce que { $played } laisse ses pions plus à découvert.
because-extra = Les marques montrent ceux que { $better } empêche.

because-safe-most = Un coup sûr est un coup qui n’ouvre pas la voie vers un coin.
because-safe-fewest = Un coup sûr ne prend aucun coin et ne retourne aucun pion de bord.

because-short-moves =
    Après { $line }, { $who ->
        [you] vous n’avez
       *[onlooker] { $side } n’a
    } { $count ->
        [0] aucun coup
        [one] qu’un coup
       *[other] que { $count } coups
    }, alors que { $roomy } en laisserait { $more }.
because-short-safe =
    Après { $line }, { $who ->
        [you] vous n’avez
       *[onlooker] { $side } n’a
    } { $count ->
        [0] aucun coup sûr
        [one] qu’un coup sûr
       *[other] que { $count } coups sûrs
    }, alors que { $roomy } en laisserait { $more }.

cause-wipe-out-allows = { $played } laisse { $opponent } retourner tous les pions, ce qui termine la partie.
cause-x-square-allows = { $played } touche le coin { $target }, et laisse { $opponent } le prendre aussitôt.
cause-x-square-does = { $played } touche le coin vide { $target } : { $opponent } pourra plus tard encadrer ce pion et prendre le coin.
cause-x-square-spoils = { $played } touche le coin vide { $target }, et donne à { $opponent } un pion à encadrer pour y arriver plus tard.
cause-c-square-allows = { $played } est juste à côté du coin { $target }, et laisse { $opponent } le prendre aussitôt.
cause-c-square-does = { $played } est juste à côté du coin vide { $target }, et laisse bientôt { $opponent } le prendre.
cause-c-square-spoils = { $played } est juste à côté du coin vide { $target }, et donne à { $opponent } un pion à encadrer pour y arriver plus tard.
cause-gives-corner-does = { $played } retourne { $key }, ce qui laisse { $opponent } prendre le coin { $target }.
cause-gives-corner-spoils = { $played } laisse { $opponent } prendre le coin { $target }.
cause-gives-corner-allows = { $played } laisse { $opponent } jouer { $key }, et prendre par la suite le coin { $target }.
cause-gives-corner-ignores = { $played } laisse { $opponent } libre de prendre le coin { $target }, ce que { $better } empêche.
cause-misses-corner-allows = { $played } néglige le coin { $target }, et { $opponent } le prend en premier.
cause-misses-corner-spoils = { $played } néglige le coin { $target }, qui est hors de portée au tour suivant.
cause-misses-corner-misses = { $better } est le meilleur coup : il prend aussitôt un coin, où un pion n’est jamais retourné.
cause-misses-corner-denies = { $better } est le meilleur coup : il prend un coin et les pions voisins sur { $edge }, pour de bon.
cause-wins-corner-prepares = { $better } est le meilleur coup : il gagne par la suite le coin { $target }.
cause-wins-corner-misses = { $better } est le meilleur coup : il menace d’encadrer les pions de { $opponent } sur { $edge } et de prendre le coin { $target }.
cause-wins-corner-allows = { $played } laisse { $opponent } jouer { $key }, et menacer de prendre { $edge } jusqu’au coin { $target }.
cause-edge-capture-does = { $opponent } peut retourner { $played } le long du bord en jouant { $key }, et ce pion y est difficile à reprendre.
cause-edge-capture-allows = { $played } laisse { $opponent } jouer { $key } et retourner { $target } le long du bord, où il est difficile à reprendre.
cause-edge-capture-ignores = { $played } laisse { $opponent } libre de jouer { $key } et de retourner { $target } le long du bord.
cause-edge-capture-misses = { $better } est le meilleur coup : il retourne { $target } sur { $edge }, où { $opponent } aura du mal à le reprendre.
cause-edge-capture-denies = { $better } est le meilleur coup : il retourne { $target } sur { $edge }, avant que { $opponent } puisse prendre ce bord avec { $key }.
cause-wedge-does = { $played } laisse un vide en { $target }, où { $opponent } se glisse entre deux pions de bord et devient difficile à retourner.
cause-wedge-allows = { $played } laisse { $opponent } se glisser en { $target }, entre deux pions de bord, où il est difficile à retourner.
because-wedge-later = { $played } laisse { $opponent } jouer { $key }, puis se glisser en { $target }, entre deux pions de bord, où il est difficile à retourner.
cause-wedge-misses = { $better } est le meilleur coup : il se glisse entre deux pions de { $opponent } sur { $edge }, où il est difficile à retourner.
cause-wedge-prepares = { $better } est le meilleur coup : il prépare { $target }, entre deux pions de bord de { $opponent }, où un pion est difficile à retourner.
cause-wedge-sacrifices = { $better } est le meilleur coup : il cède le coin { $key } pour avoir { $target }, impossible à retourner entre deux pions de bord.
cause-unbalanced-edge-does = { $played } laisse sur { $edge } un vide à côté du coin, que { $opponent } attaque avec { $key }.
cause-unbalanced-edge-allows = { $played } laisse { $opponent } offrir un coin avec { $key }. Si ce coin est pris, { $opponent } se glisse en { $target } et gagne le suivant.
cause-unbalanced-edge-misses = { $better } est le meilleur coup : il offre un coin. Si { $opponent } le prend, { $target } se glisse à côté et gagne le coin suivant.
cause-stoner-trap-allows = { $played } laisse { $opponent } jouer { $key } et menacer le coin { $target }. Le sauver oblige à en céder un autre.
cause-stoner-trap-misses = { $better } est le meilleur coup : il vise le coin { $target }, que { $opponent } ne peut sauver qu’au prix d’un autre.
cause-stable-discs-allows = { $played } laisse { $opponent } jouer { $key }, après quoi { $count } pions de plus ne seront jamais retournés.
cause-stable-discs-misses = { $better } est le meilleur coup : grâce à lui, { $count } pions de plus ne seront jamais retournés.
cause-diagonal-allows = { $played } laisse { $opponent } tenir toute la diagonale avec { $key } : le coin { $target } est alors hors de portée.
cause-diagonal-spoils = { $played } laisse { $opponent } obtenir un pion sur la diagonale avec { $key }, et atteindre ainsi le coin { $target }.
cause-diagonal-misses = { $better } est le meilleur coup : il ne laisse à { $opponent } aucun pion sur la grande diagonale, donc aucune voie vers le coin { $target }.
cause-diagonal-denies = { $better } est le meilleur coup : il obtient un pion sur la diagonale de { $opponent }, ce qui ouvre la voie vers le coin { $target }.
cause-access-does = { $played } retourne { $target }, ce qui laisse { $opponent } jouer { $key }, la meilleure réponse.
cause-access-allows = { $played } laisse { $opponent } jouer { $key }, la meilleure réponse. Après { $better }, { $key } serait moins bon.
because-reply-stopped = { $played } laisse { $opponent } jouer { $key }, la meilleure réponse. Après { $better }, { $opponent } ne pourrait pas y jouer.
because-reply = { $played } laisse { $opponent } jouer { $key }, la meilleure réponse.
cause-access-leaves = { $played } laisse { $opponent } jouer { $key }, un coup utile. Après { $better }, { $opponent } ne pourrait pas y jouer.
cause-access-spoils = { $played } fait perdre le coup en { $key }, nécessaire juste après.
cause-access-prepares = { $better } est le meilleur coup : il ouvre un coup en { $key }, nécessaire juste après.
cause-access-misses = { $better } est le meilleur coup : il affaiblit { $key }, la meilleure réponse de { $opponent }.
cause-access-denies = { $better } est le meilleur coup : il empêche { $opponent } de jouer { $key }, la meilleure réponse à { $played }.
cause-access-opens = { $played } laisse { $opponent } jouer { $key } ou { $target }, les deux meilleures réponses. Après { $better }, aucune ne marcherait aussi bien.
cause-key-square-allows = { $played } laisse { $opponent } arriver en premier en { $key }, le meilleur coup pour les deux camps.
cause-key-square-leaves = { $played } laisse { $opponent } arriver en premier en { $key }. Mieux vaut prendre cette case maintenant.
cause-key-square-spoils = { $played } pouvait attendre, mais pas { $key } : { $opponent } y joue maintenant en premier.
cause-poisoned-move-does = { $played } retourne aussi { $target }, ce qui laisse { $opponent } jouer { $key }, la meilleure réponse.
cause-poisoned-move-denies = { $better } est le meilleur coup : il gâche { $key }, la meilleure réponse de { $opponent }, qui devrait alors retourner aussi { $target }.
because-reply-spares = { $played } retourne { $target }, si bien que { $opponent } peut jouer { $key }, la meilleure réponse, sans avoir à retourner { $disc }.
because-reply-gains = { $played } retourne { $target }, si bien que { $opponent } peut jouer { $key }, la meilleure réponse, et retourner ainsi { $disc }.
cause-tempo-spoils = { $played } prend un coin qui pouvait attendre, et dépense ainsi un coup nécessaire plus tard.
cause-tempo-misses = { $better } est le meilleur coup : il n’offre aucun nouveau coup sûr à { $opponent }, qui commence à en manquer.
cause-tempo-does = { $played } pouvait attendre, car { $opponent } ne peut pas y jouer. Jouer { $better } d’abord le garde pour plus tard.
cause-tempo-prepares = Avec { $better } d’abord, { $played } peut encore suivre. Dans l’autre ordre, { $opponent } prend bientôt { $better }.
cause-tempo-hurries = L’ordre compte : { $better } doit venir d’abord. { $played } et la réponse { $key } peuvent encore suivre.
cause-tempo-allows =
    { $played } laisse { $opponent } jouer { $key } sur le bord, la meilleure réponse : elle { $who ->
        [you] ne vous donne
       *[onlooker] ne donne à { $mover }
    } aucun nouveau coup sûr.
cause-quiet-move-allows =
    { $played } laisse { $opponent } jouer { $key }, la meilleure réponse : elle retourne à l’intérieur du groupe, et { $who ->
        [you] ne vous ouvre
       *[onlooker] n’ouvre à { $mover }
    } { $count ->
        [0] aucun nouveau coup
        [one] qu’un nouveau coup
       *[other] que { $count } nouveaux coups
    }.
cause-quiet-move-misses =
    { $better } est le meilleur coup : bien abrité, il laisse moins de place à { $opponent }. Ses pions { $other ->
        [0] ne touchent aucune case vide
        [one] touchent une case vide
       *[other] touchent { $other } cases vides
    }, contre { $count } pour { $played }.
because-tucked-in =
    { $better } est le meilleur coup : bien abrité, il garde plus de coups en réserve. Ses pions { $other ->
        [0] ne touchent aucune case vide
        [one] touchent une case vide
       *[other] touchent { $other } cases vides
    }, contre { $count } pour { $played }.
cause-wall-does =
    { $played } retourne { $count } pions à l’extérieur, contre { $other ->
        [0] aucun
       *[other] { $other }
    } pour { $better }. { $opponent } peut les encadrer pour trouver de nouveaux coups.
because-wall-later =
    { $played } retourne { $count } pions à l’extérieur, contre { $other ->
        [0] aucun
       *[other] { $other }
    } pour { $better }. Cela coûte des coups plus tard dans la partie.
because-outer-discs =
    { $count ->
        [one] { $played } retourne { $discs } à l’extérieur, contrairement à { $better }. { $opponent } peut l’encadrer pour trouver de nouveaux coups.
       *[other] { $played } retourne { $discs } à l’extérieur, contrairement à { $better }. { $opponent } peut les encadrer pour trouver de nouveaux coups.
    }
cause-wall-spoils = { $played } ouvre { $count } nouveaux coups à { $opponent }.
cause-greed-does = { $played } retourne { $count } pions, contre { $other } pour { $better }. Chacun donne à { $opponent } de quoi encadrer, donc plus de coups.
cause-mobility-does = { $opponent } commençait à manquer de coups sûrs, et { $played } lui en offre un nouveau, { $key }.
cause-mobility-spoils = { $opponent } commençait à manquer de coups sûrs, et { $played } lui en offre de nouveaux, comme { $key }.
cause-mobility-allows =
    { $count ->
        [0] Après { $played } et la réponse { $key }, il ne reste aucun coup sûr.
        [one] Après { $played } et la réponse { $key }, le seul coup sûr qui reste est { $choices }.
       *[other] Après { $played } et la réponse { $key }, les seuls coups sûrs qui restent sont { $choices }.
    }
cause-mobility-prepares = { $better } est le meilleur coup : il laisse à { $opponent } moins de coups sûrs que { $played }.
cause-parity-does = { $played } entame une zone où le nombre de cases vides est pair : { $opponent } prend donc la dernière, { $key }, et garde les pions retournés.
cause-parity-misses = { $better } est le meilleur coup : il entame une zone où le nombre de cases vides est impair, et obtient donc aussi la dernière, { $key }.
cause-parity-prepares = En jouant { $better } d’abord, on répond { $target } si { $opponent } joue { $key }. Après { $played }, { $opponent } prend les deux cases.
cause-closed-region-spoils = { $played } dépense un coup dans une zone où { $opponent } ne peut pas jouer. Il pouvait être gardé pour plus tard.
cause-closed-region-allows = { $played } laisse { $opponent } entrer en { $key }, dans une zone où il ne pouvait pas jouer jusque-là.
cause-swindle-allows = { $played } laisse { $opponent } jouer à la fois { $key } et { $target }, sans réponse possible entre les deux.
cause-swindle-misses = { $better } est le meilleur coup : il obtient aussi { $target } plus tard, car { $opponent } ne peut pas y répondre.
cause-pass-allows = { $played } oblige à passer une fois que { $opponent } a joué { $key }, et fait donc perdre un tour.
cause-pass-misses = { $better } est le meilleur coup : il laisse bientôt { $opponent } sans aucun coup, et gagne ainsi un tour.
cause-counting-allows = { $played } laisse { $opponent } jouer { $key }, et garder jusqu’à la fin { $count } des pions ainsi retournés.
cause-counting-misses = { $better } est le meilleur coup : { $count } des pions qu’il retourne ne sont jamais repris par { $opponent }.
cause-anti-corner-does = { $played } prend un coin, impossible à rendre.
cause-anti-corner-spoils = { $played } et la réponse { $key } ne laissent à jouer que { $choices } : il faut donc prendre le coin { $target }.
cause-anti-corner-allows = { $played } ne laisse bientôt rien de mieux que de prendre le coin { $target }, impossible à rendre.
cause-anti-corner-prepares = { $better } est le meilleur coup : il ne laisse bientôt à { $opponent } rien de mieux que de prendre le coin { $target }, pour de bon.
cause-anti-edge-does = { $played } retourne des pions sur { $edge }, où ils sont difficiles à rendre.
cause-anti-edge-spoils = { $played } pose un pion sur { $edge }, où il est difficile à rendre.
cause-anti-parity-does = { $played } oblige par la suite à remplir { $key }, la dernière case de sa zone, et à garder les pions ainsi retournés.
cause-anti-flips-does = { $count } des pions que { $played } retourne ne sont jamais rendus.
cause-anti-flips-misses = { $better } est le meilleur coup : même { $key }, la meilleure réponse, retourne { $count } pions que { $opponent } doit garder jusqu’à la fin.
