### Model-translated from en/midgame.ftl.

midgame-title = Milieu de partie
midgame-about = Trouvez le coup qui surpasse les autres
midgame-ask = Vous jouez { $you }. Un coup vaut bien mieux que les autres. Lequel ?
midgame-ask-wipe-out = Vous jouez { $you }. Attention : un mauvais coup peut vous coûter tous vos pions ! Quel coup est le plus sûr ?
midgame-ask-pass = Vous jouez { $you }. Un coup oblige l’adversaire à passer, et vous rejouez. Lequel ?
midgame-theme = Thème : { $theme }
midgame-solved = Résolu ! { $point }
midgame-avoided = Piège évité. { $point }
midgame-mark = Case citée dans l’explication
