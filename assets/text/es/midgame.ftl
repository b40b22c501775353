### Model-translated from ../en/midgame.ftl.

midgame-title = Problemas de medio juego
midgame-about = Busca la jugada que destaca sobre las demás
midgame-ask = Juegas con { lower-you }. Hay una jugada mucho mejor que las demás. ¿La encuentras?
midgame-ask-wipe-out = Juegas con { lower-you }. Cuidado: ¡un error puede costarte todas tus fichas! ¿Qué jugada es la más segura?
midgame-ask-pass = Juegas con { lower-you }. Una jugada obliga a tu rival a pasar, y te toca otra vez. ¿La encuentras?
midgame-theme = Tema: { $theme }
midgame-solved = ¡Resuelto! { $point }
midgame-avoided = Evitaste una trampa. { $point }
midgame-mark = Parte de la idea
