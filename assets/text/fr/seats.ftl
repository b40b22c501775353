### Model-translated from en/seats.ftl.

player-friend = Ami
player-opponent = Adversaire
player-named-you = { $name } (vous)
against-friend = Contre un ami
against-character = Contre { $name }
against-person = Contre { $name }
against-opponent = Contre un adversaire sans nom
games-by-link = Par lien
games-imported = Importée

by-link-start = Jouer par lien avec un ami
by-link-short = Par lien
by-link-about = Après chaque coup, vous envoyez un lien par la messagerie de votre choix, et votre ami vous en renvoie un. Pas d’indice avant la fin.
by-link-no-clock = Une partie par lien se joue sans pendule.
by-link-name = Nom de votre ami (facultatif)
by-link-move-first = Jouez, puis envoyez le lien
by-link-send-move = Envoyer votre coup
by-link-send-invitation = Envoyer l’invitation
by-link-send-result = Envoyer le résultat
by-link-again = Renvoyer le lien
by-link-how = Envoyez ce lien à votre ami. Il lui montre la partie telle qu’elle est.
by-link-handover = Une fois le lien copié ou partagé, { $color } ne se joue plus sur cet appareil.
by-link-unsent = À votre ami de jouer
by-link-waiting = En attente du lien de votre ami
by-link-lost = Votre ami gagne
by-link-resign = Votre ami gagne. C’est définitif.
by-link-row-unsent = Pas encore envoyé
by-link-row-unsent-result = Résultat pas encore envoyé
by-link-row-waiting = En attente d’une réponse

by-link-own = C’est votre propre lien. Envoyez-le à votre ami.
by-link-old = Ce lien est ancien. Voici la partie à jour.
by-link-crossed = Vous avez abandonné tous les deux, vous d’abord. Votre ami gagne.
by-link-contradiction = Ce lien contredit cette partie. Rien n’a changé.
by-link-unplayed = Ce lien vous attribue des coups qui n’ont pas été joués ici.
by-link-played = C’était moi
by-link-damaged = Ce lien est endommagé ou tronqué. Redemandez-le.
