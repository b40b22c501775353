### Model-translated from en/lessons.ftl.

lesson-wrong-lines = C’est permis, mais un autre coup retourne { $best } lignes à la fois. Cherchez-le !
lesson-wrong-pass = Blanc peut encore jouer en { $reply }. Cherchez le coup qui ne lui laisse rien à encadrer.
lesson-wrong-end = La partie continue : Blanc joue { $reply }. Cherchez le coup qui la termine.
lesson-wrong-corner = Oh non ! Blanc prend le coin { $reply }, et le garde pour toujours.
lesson-wrong-danger = Aïe ! Votre pion en { $square } ouvre à Blanc le coin { $reply }.
lesson-wrong-few = Vous retournez plus de pions, et Blanc a { $count } coups au choix. Il joue { $reply }.
lesson-wrong-edge = Blanc joue { $reply } et retourne vos pions le long du bord.
lesson-wrong-wedge = Blanc bouche le trou en { $reply }, et l’occasion est perdue.
lesson-wrong-stable = Blanc arrive le premier en { $reply } et vous bloque. Construisez depuis votre coin.
lesson-wrong-mobility = Il reste { $count } coups à Blanc, qui joue { $reply }. Vous pouvez lui en laisser moins.
lesson-wrong-frontier = Vous avez retourné des pions à l’extérieur du groupe, près de cases vides. Blanc répond en { $reply }.
lesson-wrong-squeeze = Blanc a encore un coup sûr, { $reply }. Enlevez-le-lui.
lesson-wrong-parity = Blanc a répondu en { $reply }, dans le même trou. Vous perdez { $yours } à { $theirs }.
lesson-wrong-count = Trop de pions sont repris. Vous finissez à { $yours } pions contre { $theirs }, et perdez.
lesson-wrong-shun = Oh non ! { $count } de vos pions ne seront plus jamais retournés, et chacun compte contre vous.
lesson-wrong-unload = Blanc s’échappe en { $reply }. Ne lui laissez qu’un coin.

lesson-first-title = Vos premiers coups
lesson-first-about = Tout le jeu en une minute
lesson-first-1-ask = Vous jouez Noir. Choisissez un point pour encadrer un pion blanc entre deux noirs.
lesson-first-1-right = Encadré ! Le pion blanc se retourne : il est à vous.
lesson-first-2-ask = Vous pouvez encadrer toute une ligne : à l’horizontale, à la verticale ou en diagonale. Essayez !
lesson-first-2-right = { $count } pions à la fois ! Chaque coup doit en encadrer au moins un.
lesson-first-3-ask = Sans les points, maintenant. Trouvez la ligne blanche sans trou qui touche votre pion noir, et fermez l’autre bout.
lesson-first-3-right = Trouvé ! Blanc et vous jouez à tour de rôle. Si vous ne pouvez rien encadrer, vous passez.
lesson-first-4-ask = Quand personne ne peut jouer, le camp qui a le plus de pions gagne. Vous en avez moins. Jouez le dernier coup !
lesson-first-4-right = Vous gagnez { $yours } à { $theirs } ! Vous connaissez toutes les règles. À vous de jouer.

lesson-directions-title = Plusieurs lignes
lesson-directions-about = Retournez dans toutes les directions
lesson-directions-1-ask = Un coup retourne toutes les lignes qu’il encadre. Trouvez celui qui en retourne deux.
lesson-directions-1-right = Deux lignes avec un seul pion !
lesson-directions-2-ask = Regardez lignes, colonnes et diagonales. Pouvez-vous retourner trois lignes ?
lesson-directions-2-right = Trois lignes ! Elles se retournent toutes : on ne choisit pas.
lesson-directions-3-ask = Encore une fois. Quel coup retourne trois lignes ?
lesson-directions-3-right = Bravo ! Avant de jouer, regardez dans les huit directions.

lesson-passing-title = Passer et finir
lesson-passing-about = Quand il n’y a plus de coup
lesson-passing-1-ask = Quand on ne peut rien encadrer, on passe son tour. Trouvez le coup qui bloque Blanc.
lesson-passing-1-right = Blanc doit passer : vous rejouez, en { $reply }. On ne passe que si l’on est bloqué.
lesson-passing-2-ask = Faites encore passer Blanc. Quel coup pouvez-vous lui enlever ?
lesson-passing-2-right = Deux coups de suite pour vous ! Passer ne termine pas la partie.
lesson-passing-3-ask = La partie finit quand les deux joueurs sont bloqués, même s’il reste des cases. Jouez, et voyez.
lesson-passing-3-right = Personne ne peut jouer la dernière case, alors on compte : vous gagnez { $yours } à { $theirs }.
lesson-passing-4-ask = Sans pion, Blanc ne pourrait plus jamais jouer. Retournez-les tous !
lesson-passing-4-right = Plus un pion blanc ! La partie est finie, et vous gagnez.

lesson-corners-title = Les coins
lesson-corners-about = Des pions impossibles à retourner
lesson-corners-1-ask = On ne peut pas encadrer un coin : un pion n’y est jamais retourné. Prenez un coin avant Blanc !
lesson-corners-1-right = À vous pour toujours ! Un losange marque chaque pion définitif.
lesson-corners-2-ask = Vous visez tous deux le même coin, et c’est à vous.
lesson-corners-2-right = Les pions reliés à votre coin le long du bord sont à l’abri eux aussi.
lesson-corners-3-ask = Vérifiez les quatre coins avant chaque coup. L’un d’eux est-il à prendre ?
lesson-corners-3-right = Gagné ! Les coins sont les meilleures cases du plateau.

lesson-danger-title = Cases X et C
lesson-danger-about = Les pièges près d’un coin
lesson-danger-1-ask = Les cases X touchent un coin vide en diagonale. Y jouer livre souvent le coin. Jouez en lieu sûr.
lesson-danger-1-right = Bien. Vous avez évité la case X : Blanc n’atteint pas le coin.
lesson-danger-2-ask = Les cases C bordent un coin vide. Ce sont parfois des pièges aussi. Jouez en lieu sûr.
lesson-danger-2-right = Exact. Sur la case C, votre pion aurait permis à Blanc de prendre le coin.
lesson-danger-3-ask = Des pièges partout ! Trouvez un coup qui ne livre aucun coin.
lesson-danger-3-right = Ouf ! Ces cases ne sont dangereuses que tant que leur coin est vide.

lesson-few-title = Peu de pions au début
lesson-few-about = Qui veut tout perd tout
lesson-few-1-ask = Seul le compte final importe. Au début, vos pions sont autant de cibles. Retournez-en le moins possible.
lesson-few-1-right = Bien vu ! Blanc n’a que les coups marqués. Retourner plus de pions lui en aurait ouvert d’autres.
lesson-few-2-ask = Pas de gourmandise. Quel coup retourne le moins de pions ?
lesson-few-2-right = Oui. En retournant plus de pions, vous auriez donné plus de choix à Blanc.
lesson-few-3-ask = Encore une fois : gardez peu de pions.
lesson-few-3-right = Bravo ! Gardez peu de pions au début, et récoltez à la fin.

lesson-edges-title = Les bords
lesson-edges-about = Insertions, murs et pions définitifs
lesson-edges-1-ask = Un pion de bord ne se retourne que le long du bord. Blanc menace les vôtres, en haut. Prenez les devants !
lesson-edges-1-right = L’attaquant est à vous, et votre bord est d’un seul tenant.
lesson-edges-2-ask = Blanc a laissé un trou sur le bord droit. Glissez-vous dedans.
lesson-edges-2-right = C’est une insertion. Blanc est déjà des deux côtés, et n’a plus de case pour l’encadrer.
lesson-edges-3-ask = Les pions qu’on ne peut plus retourner sont dits définitifs. Ils partent d’un coin. Faites-en le plus possible.
lesson-edges-3-right = { $count } pions définitifs ! Ils compteront tous pour vous à la fin.

lesson-mobility-title = Mobilité et frontière
lesson-mobility-about = Privez l’adversaire de coups
lesson-mobility-1-ask = Avoir beaucoup de coups au choix, c’est la mobilité. Laissez-en le moins possible à Blanc.
lesson-mobility-1-right = Blanc n’a plus que les coups marqués. Avec si peu de choix, il devra bientôt mal jouer.
lesson-mobility-2-ask = Les pions voisins d’une case vide forment la frontière. La vôtre donne des coups à Blanc. Ne retournez que des pions intérieurs.
lesson-mobility-2-right = C’est un coup tranquille. Vous n’avez rien retourné sur la frontière.
lesson-mobility-3-ask = Serrez l’étau ! Enlevez à Blanc son dernier coup sûr.
lesson-mobility-3-right = Quoi que joue Blanc, un coin est à vous. Voilà à quoi sert la mobilité.

lesson-parity-title = La parité
lesson-parity-about = Jouez en dernier dans chaque trou
lesson-parity-1-ask = Qui joue en dernier dans un trou garde souvent ses pions. Un trou a une case, l’autre deux. Commencez par le trou impair.
lesson-parity-1-right = Blanc doit entamer l’autre trou, et vous le finissez. Vous gagnez { $yours } à { $theirs }.
lesson-parity-2-ask = Comptez les cases de chaque trou. Lequel est impair ?
lesson-parity-2-right = Le dernier coup des deux trous est pour vous. Vous gagnez { $yours } à { $theirs }.
lesson-parity-3-ask = Trois cases dans un trou, deux dans l’autre. Par où commencer ?
lesson-parity-3-right = Les trous impairs d’abord : c’est la parité. Vous gagnez { $yours } à { $theirs }.

lesson-counting-title = Compter
lesson-counting-about = Calculez la finale exactement
lesson-counting-1-ask = Il reste deux cases. Pour chacune, comptez ce que vous retournez, moins ce que Blanc reprend.
lesson-counting-1-right = Vous retournez moins de pions, mais en gardez plus. Vous gagnez { $yours } à { $theirs }.
lesson-counting-2-ask = Trois cases : vous, Blanc, puis vous. Jouez d’abord les deux suites de tête.
lesson-counting-2-right = Bien compté ! Vous gagnez { $yours } à { $theirs }.
lesson-counting-3-ask = Quatre cases, et un seul coup gagne. Prenez votre temps.
lesson-counting-3-right = Vous gagnez { $yours } à { $theirs }. C’est ainsi qu’on finit une partie en club.

lesson-six-title = Le petit plateau
lesson-six-about = 6×6, où les coins arrivent vite
lesson-six-1-ask = En 6×6, les règles sont les mêmes, mais un coin n’est jamais loin. Trouvez le seul coup sûr.
lesson-six-1-right = Oui. Tous les autres coups livraient un coin.
lesson-six-2-ask = Ici, les coups sûrs s’épuisent vite. Enlevez à Blanc son dernier.
lesson-six-2-right = Quoi que joue Blanc, vous prenez un coin.
lesson-six-3-ask = La fin arrive vite aussi. Comptez pour gagner.
lesson-six-3-right = Vous gagnez { $yours } à { $theirs }. Pour y jouer, choisissez 6×6 dans une nouvelle partie.

lesson-anti-title = Anti-Reversi
lesson-anti-about = Finissez avec le moins de pions
lesson-anti-1-ask = Sur le plateau violet, il faut finir avec le moins de pions. Un pion définitif devient un fardeau. Choisissez bien.
lesson-anti-1-right = Bien. Vous avez laissé le coin : vos pions peuvent encore être retournés.
lesson-anti-2-ask = Offrez un coin en cadeau. Ne laissez aucun autre coup à Blanc !
lesson-anti-2-right = Blanc ne peut que prendre un coin, et ne s’en débarrassera plus.
lesson-anti-3-ask = Comptez jusqu’au bout, et finissez avec moins de pions que Blanc.
lesson-anti-3-right = Vous gagnez avec seulement { $yours } pions contre { $theirs } !

lesson-captures-title = Prises de bord
lesson-captures-about = Qui peut retourner le long du bord ?
lesson-captures-wrong = Blanc répond en { $reply }. Regardez chaque bord : qui peut y prendre ?
lesson-captures-1-ask = Prendre, c’est retourner des pions le long d’un bord. Blanc va prendre c8. Devancez-le !
lesson-captures-1-right = Trois pions de bord sont à vous, et la menace de Blanc a disparu.
lesson-captures-2-ask = Un pion blanc touche votre coin. Prenez-le avant que Blanc ne le relie aux autres.
lesson-captures-2-right = Pris ! Ces pions s’appuient sur votre coin : ils sont définitifs.
lesson-captures-3-ask = Un pion posé sur un bord peut être pris lui aussi. Trouvez la case de bord où il est à l’abri.
lesson-captures-3-right = À l’abri. Avec Blanc des deux côtés, rien ne peut vous prendre.

lesson-access-title = L’accès
lesson-access-about = Privez Blanc des bonnes cases
lesson-access-wrong = Blanc a un bon coup, en { $reply }. Regardez quelles cases vos pions retournés lui ouvrent ou lui ferment.
lesson-access-1-ask = On a accès à une case si l’on peut y jouer. Blanc a accès à g4, grâce à e2. Coupez-lui cet accès.
lesson-access-1-right = Vous avez retourné e2 : Blanc ne peut plus jouer g4.
lesson-access-2-ask = Le pion blanc en c5 donne accès à de bonnes cases de sa colonne, comme c3. Retournez ce pion.
lesson-access-2-right = Le pion c5 est noir : Blanc n’a plus d’appui sur cette colonne.
lesson-access-3-ask = Blanc veut b8. Trouvez le pion qui lui en donne l’accès, et retournez-le.
lesson-access-3-right = Vous avez retourné e5, et b8 est hors de portée de Blanc.

lesson-poison-title = Les coups empoisonnés
lesson-poison-about = Quand un coup retourne plus qu’il ne faut
lesson-poison-wrong = Blanc répond en { $reply }. Vérifiez chaque direction : que retournerait chaque coup ?
lesson-poison-1-ask = b7 semble utile, mais il est empoisonné : il retourne aussi b6, ce qui ouvre a7. Trouvez un coup sain.
lesson-poison-1-right = Oui. Un coup retourne dans toutes les directions, qu’on le veuille ou non.
lesson-poison-2-ask = À vous d’empoisonner un coup ! Blanc a un coup tranquille en g6. Faites-lui retourner plus qu’il ne veut.
lesson-poison-2-right = Désormais g6 retournerait aussi e6 et f7, et n’a plus rien de tranquille.
lesson-poison-3-ask = Blanc va jouer f8 à peu de frais. Empoisonnez ce coup.
lesson-poison-3-right = Désormais f8 retournerait toute la colonne, et vous donnerait de nouveaux coups.

lesson-tempo-title = Les temps
lesson-tempo-about = Les coups de réserve, et quand les jouer
lesson-tempo-wrong = Blanc répond en { $reply }, et c’est à vous de trouver un autre coup.
lesson-tempo-1-ask = Un coup qui n’ouvre aucune case sûre à Blanc lui rend la main sans frais : vous gagnez un temps. Trouvez-en un.
lesson-tempo-1-right = Blanc n’a aucun nouveau coup sûr, et doit dépenser l’un des anciens.
lesson-tempo-2-ask = Blanc ne peut pas vous empêcher de prendre a1 : c’est un coup de réserve. Gardez-le, et jouez ce qui presse.
lesson-tempo-2-right = Bien. Le coin vous attendra jusqu’à ce que vous ayez besoin d’un coup.
lesson-tempo-3-ask = Le coin a8 donnerait à Blanc un coup juste à côté. Il peut attendre. Que jouer d’abord ?
lesson-tempo-3-right = À Blanc de trouver un coup, et vous gardez le coin en réserve.

lesson-diagonals-title = Les diagonales
lesson-diagonals-about = Quand une case X est sans danger
lesson-diagonals-wrong = Blanc répond en { $reply }. Regardez la grande diagonale : à qui sont ses pions ?
lesson-diagonals-1-ask = Blanc contrôle la diagonale de a1 : sans pion dessus, vous ne pouvez pas prendre le coin. Coupez-la !
lesson-diagonals-1-right = Un seul pion noir sur la diagonale suffit. Le coin est à vous.
lesson-diagonals-2-ask = Blanc a joué la case X en g7. Trouvez une coupe qu’il ne peut pas réparer.
lesson-diagonals-2-right = Blanc ne peut pas reprendre votre pion, et vous prenez h8.
lesson-diagonals-3-ask = À votre tour. Jouez une case X, sans laisser à Blanc un seul pion sur sa diagonale.
lesson-diagonals-3-right = Vous contrôlez la diagonale : Blanc ne peut pas prendre h1.

lesson-unbalanced-title = Le bord déséquilibré
lesson-unbalanced-about = Offrez un coin pour gagner un bord
lesson-unbalanced-wrong = Blanc répond en { $reply }. Trouvez le trou dans son bord, et jouez la case X voisine.
lesson-unbalanced-1-ask = Le bord gauche de Blanc est déséquilibré : il n’a un trou que d’un côté. Offrez-lui le coin de ce côté.
lesson-unbalanced-1-right = Blanc prend le coin, et vous vous insérez. Ensuite vous pouvez prendre a8, et le bord avec.
lesson-unbalanced-2-ask = Cinq pions blancs, et un trou. Attaquez le bord déséquilibré.
lesson-unbalanced-2-right = Si Blanc prend h1, vous vous insérez et gagnez a1. Sinon, vous avez joué un coup gratuit.
lesson-unbalanced-3-ask = Encore une fois. Quel bord de Blanc est déséquilibré ?
lesson-unbalanced-3-right = Bravo ! Et veillez à ne pas laisser l’un de vos bords ainsi.

lesson-stoner-title = Le piège de Stoner
lesson-stoner-about = Une attaque sans parade
lesson-stoner-wrong = Blanc répond en { $reply }. Cherchez un bord qu’il ne peut défendre sans retourner une case X.
lesson-stoner-1-ask = Vous tenez la case X en b7. Attaquez le bord du bas, et menacez de prendre h8.
lesson-stoner-1-right = Pour prendre votre pion, Blanc doit aussi retourner b7, et vous prenez a8. C’est le piège de Stoner.
lesson-stoner-2-ask = Votre pion en g2 a tendu le piège. Refermez-le.
lesson-stoner-2-right = Blanc perd un coin dans tous les cas : h1 s’il prend, a1 sinon.
lesson-stoner-3-ask = À vous de tendre le piège. Commencez par une case X, près du bord droit de Blanc.
lesson-stoner-3-right = D’abord la case X, puis l’attaque en h3. Blanc ne peut pas sauver les deux coins.

lesson-regions-title = Les trous fermés
lesson-regions-about = Les trous où Blanc ne peut pas jouer
lesson-regions-wrong = Blanc répond en { $reply }. Gardez le trou qui lui est fermé, et prenez ce qu’il pourrait prendre.
lesson-regions-1-ask = Blanc ne peut pas jouer en a5 : ce trou est fermé, et vous attendra. Jouez ce qui n’attend pas.
lesson-regions-1-right = Vous avez devancé Blanc, et a5 reste à vous.
lesson-regions-2-ask = L’un de vos coups est dans un trou fermé. Gardez-le pour la fin, et choisissez parmi les autres.
lesson-regions-2-right = Oui. Il vous reste a7 en réserve, pour le moment où les coups manqueront.
lesson-regions-3-ask = Il n’y a que vous qui puissiez jouer en d1. Laissez cette case, et trouvez un coup qui la garde fermée.
lesson-regions-3-right = Bravo ! Un trou fermé est un coup de réserve que personne ne peut vous prendre.

lesson-swindles-title = Les arnaques
lesson-swindles-about = Prenez les deux cases d’une paire
lesson-swindles-wrong = Blanc répond en { $reply }. Cherchez un coup après lequel il ne peut pas jouer la case voisine.
lesson-swindles-1-ask = Un trou de deux cases en donne d’habitude une à chacun. Trouvez le coup qui vous donne les deux.
lesson-swindles-1-right = Blanc ne peut pas jouer en a8 : vous l’avez aussi. C’est une arnaque.
lesson-swindles-2-ask = Le coin est tentant, mais Blanc répondrait à côté. Pouvez-vous l’arnaquer ?
lesson-swindles-2-right = Blanc n’a rien à retourner depuis a8, et les deux cases sont à vous.
lesson-swindles-3-ask = Regardez les deux cases près du coin de Blanc. Dans quel ordre pouvez-vous jouer les deux ?
lesson-swindles-3-right = Les deux ! Avant d’entamer une paire, vérifiez si Blanc peut la finir.
