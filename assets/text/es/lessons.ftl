### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = Esa sirve, pero otra jugada voltea más líneas: { $best } a la vez. ¡Búscala!
lesson-wrong-pass = Las blancas aún pueden jugar, en { $reply }. Busca la jugada que las deja sin nada que encerrar.
lesson-wrong-end = La partida sigue: las blancas juegan { $reply }. Busca la jugada que la termina.
lesson-wrong-corner = ¡Oh, no! Las blancas toman la esquina { $reply } y se la quedan para siempre.
lesson-wrong-danger = ¡Uy! Tu ficha de { $square } deja que las blancas lleguen a la esquina { $reply }.
lesson-wrong-few = Así volteas más fichas y das a las blancas { $count } jugadas para elegir. Eligen { $reply }.
lesson-wrong-edge = Las blancas juegan { $reply } y voltean tus fichas por el borde.
lesson-wrong-wedge = Las blancas tapan el hueco de { $reply }, y adiós oportunidad.
lesson-wrong-stable = Las blancas llegan antes, a { $reply }, y te bloquean. Avanza desde tu esquina.
lesson-wrong-mobility = Así dejas { $count } jugadas a las blancas, que eligen { $reply }. Puedes dejarles menos.
lesson-wrong-frontier = Volteaste fichas del exterior del grupo, junto a casillas vacías. Las blancas responden en { $reply }.
lesson-wrong-squeeze = Las blancas aún tienen una jugada segura, { $reply }. Quítasela.
lesson-wrong-parity = Las blancas respondieron en { $reply }, en el mismo hueco. Pierdes { $yours } a { $theirs }.
lesson-wrong-count = Te voltearon demasiadas. Pierdes: terminas con { $yours } fichas, y las blancas, con { $theirs }.
lesson-wrong-shun = ¡Oh, no! Ahora { $count } de tus fichas ya nunca se podrán voltear, y cada una cuenta en tu contra.
lesson-wrong-unload = Las blancas se escapan por { $reply }. Déjales solo una esquina.

lesson-first-title = Tus primeras jugadas
lesson-first-about = Todo el juego en un minuto
lesson-first-1-ask = Juegas con negras. Elige un punto para encerrar una ficha blanca entre dos negras.
lesson-first-1-right = ¡Encerrada! La ficha blanca se voltea y ahora es tuya.
lesson-first-2-ask = Puedes encerrar una línea entera: de lado, hacia arriba, hacia abajo o en diagonal. ¡Pruébalo!
lesson-first-2-right = ¡{ $count } fichas de golpe! Cada jugada debe encerrar al menos una.
lesson-first-3-ask = Ahora sin puntos. Busca la línea blanca que acaba en tu ficha negra, sin huecos, y ciérrala por el otro extremo.
lesson-first-3-right = ¡La encontraste! Se juega por turnos. Si no puedes encerrar nada, pasas.
lesson-first-4-ask = Cuando nadie puede jugar, gana quien tiene más fichas. Vas perdiendo. ¡Haz la última jugada!
lesson-first-4-right = ¡Ganas { $yours } a { $theirs }! Y ese es todo el juego. Ya puedes jugar.

lesson-directions-title = Varias líneas a la vez
lesson-directions-about = Una jugada puede voltear en todas las direcciones
lesson-directions-1-ask = Una jugada voltea todas las líneas que encierra. Busca la que voltea dos líneas.
lesson-directions-1-right = ¡Dos líneas con una ficha!
lesson-directions-2-ask = Mira las filas, las columnas y las diagonales. ¿Puedes voltear tres líneas?
lesson-directions-2-right = ¡Tres líneas! Se voltean todas: no puedes elegir solo algunas.
lesson-directions-3-ask = Otra vez. ¿Qué jugada voltea tres líneas?
lesson-directions-3-right = ¡Muy bien! Antes de jugar, mira en las ocho direcciones.

lesson-passing-title = Pasar y terminar
lesson-passing-about = Qué ocurre cuando no hay jugada
lesson-passing-1-ask = Quien no puede encerrar nada tiene que pasar. Busca cómo dejar a las blancas sin jugadas.
lesson-passing-1-right = Las blancas tienen que pasar, así que vuelves a jugar, en { $reply }. Solo se puede pasar cuando no hay jugada.
lesson-passing-2-ask = Haz que las blancas pasen otra vez. ¿Qué jugada puedes quitarles?
lesson-passing-2-right = ¡Juegas dos veces seguidas! La partida no termina porque alguien pase.
lesson-passing-3-ask = La partida termina cuando nadie puede jugar, aunque sobren casillas. Haz tu jugada y lo verás.
lesson-passing-3-right = Nadie puede usar la última casilla, así que toca contar: ganas { $yours } a { $theirs }.
lesson-passing-4-ask = Sin fichas, las blancas ya no podrían jugar nunca. ¡Voltéalas todas!
lesson-passing-4-right = ¡Una barrida! La partida termina y ganas tú.

lesson-corners-title = Las esquinas
lesson-corners-about = Fichas que nunca se pueden voltear
lesson-corners-1-ask = Una ficha en la esquina no se puede encerrar, así que nunca se voltea. ¡Toma una esquina antes que las blancas!
lesson-corners-1-right = ¡Tuya para siempre! Un rombo marca cada ficha que ya está a salvo.
lesson-corners-2-ask = Los dos bandos quieren la misma esquina, y te toca a ti.
lesson-corners-2-right = Las fichas unidas a tu esquina por el borde también están a salvo.
lesson-corners-3-ask = Mira las cuatro esquinas antes de cada jugada. ¿Puedes tomar alguna?
lesson-corners-3-right = ¡Es tuya! Las esquinas son las mejores casillas del tablero.

lesson-danger-title = Casillas X y C
lesson-danger-about = Las trampas junto a una esquina
lesson-danger-1-ask = Las casillas con una X tocan en diagonal una esquina vacía. Una ficha ahí suele regalar la esquina. Juega en un lugar seguro.
lesson-danger-1-right = Bien. Evitaste la casilla X, y las blancas no pueden llegar a la esquina.
lesson-danger-2-ask = Las casillas con una C están al lado de una esquina vacía. También pueden ser trampas. Juega en un lugar seguro.
lesson-danger-2-right = Eso es. En la casilla C, las blancas habrían encerrado tu ficha y tomado la esquina.
lesson-danger-3-ask = ¡Trampas por todas partes! Busca una jugada que no regale ninguna esquina.
lesson-danger-3-right = ¡A salvo! Estas casillas solo son peligrosas mientras su esquina está vacía.

lesson-few-title = Al inicio, pocas fichas
lesson-few-about = La avaricia rompe el saco
lesson-few-1-ask = Solo importa la cuenta final. Al principio, tener más fichas solo da a las blancas más que encerrar. Voltea lo menos posible.
lesson-few-1-right = Menos es más. Las blancas solo tienen las jugadas marcadas. Si hubieras volteado más fichas, tendrían más opciones.
lesson-few-2-ask = No te dejes tentar. ¿Qué jugada voltea menos fichas?
lesson-few-2-right = Sí. Cualquier jugada que volteara más habría dado más opciones a las blancas.
lesson-few-3-ask = Otra vez: voltea poco.
lesson-few-3-right = ¡Muy bien! Ten pocas fichas al principio y gánalas al final.

lesson-edges-title = Los bordes
lesson-edges-about = Cuñas, muros y fichas estables
lesson-edges-1-ask = Una ficha del borde solo se voltea por ese borde. Las blancas están a punto de voltear las tuyas de arriba. ¡Adelántate!
lesson-edges-1-right = La ficha atacante ya es tuya, y tu borde es una fila continua.
lesson-edges-2-ask = Las blancas dejaron un hueco en el borde derecho. Métete en él.
lesson-edges-2-right = Eso es una cuña. Las blancas ya están a ambos lados y no tienen desde dónde encerrarla.
lesson-edges-3-ask = Las fichas que nunca se pueden voltear se llaman estables. Crecen desde una esquina. Consigue todas las que puedas.
lesson-edges-3-right = ¡{ $count } fichas estables! Al final, todas contarán a tu favor.

lesson-mobility-title = Movilidad y frontera
lesson-mobility-about = Deja a tu rival sin jugadas
lesson-mobility-1-ask = Tener muchas jugadas para elegir se llama movilidad. Deja a las blancas tan pocas como puedas.
lesson-mobility-1-right = A las blancas solo les quedan las jugadas marcadas. Con tan pocas opciones, pronto hay que hacer una mala.
lesson-mobility-2-ask = Las fichas junto a una casilla vacía son la frontera. Las blancas necesitan las tuyas para jugar. Voltea solo dentro del grupo.
lesson-mobility-2-right = Eso es una jugada tranquila. No volteaste nada de la frontera.
lesson-mobility-3-ask = ¡Ahora presiona! Quita a las blancas su última jugada segura.
lesson-mobility-3-right = Jueguen lo que jueguen las blancas, una esquina es tuya. Para eso sirve la movilidad.

lesson-parity-title = La paridad
lesson-parity-about = Haz la última jugada de cada hueco
lesson-parity-1-ask = La última jugada de un hueco suele conservar lo que voltea. Hay un hueco de una casilla y otro de dos. Empieza por el impar.
lesson-parity-1-right = Las blancas tienen que empezar el otro hueco, y tú lo terminas. Ganas { $yours } a { $theirs }.
lesson-parity-2-ask = Cuenta las casillas de cada hueco. ¿Cuál es impar?
lesson-parity-2-right = La última jugada de los dos huecos es tuya. Ganas { $yours } a { $theirs }.
lesson-parity-3-ask = Tres casillas en un hueco y dos en el otro. ¿Por dónde empiezas?
lesson-parity-3-right = Primero los huecos impares: eso es la paridad. Ganas { $yours } a { $theirs }.

lesson-counting-title = Contar
lesson-counting-about = Calcula el final con exactitud
lesson-counting-1-ask = Quedan dos casillas. Para cada una, cuenta las fichas que volteas y resta las que luego te voltean las blancas.
lesson-counting-1-right = La jugada que voltea menos conserva más. Ganas { $yours } a { $theirs }.
lesson-counting-2-ask = Tres casillas: tú, las blancas y otra vez tú. Imagina antes los dos caminos.
lesson-counting-2-right = ¡Bien contado! Ganas { $yours } a { $theirs }.
lesson-counting-3-ask = Cuatro casillas, y solo una jugada gana. Tómate tu tiempo.
lesson-counting-3-right = Ganas { $yours } a { $theirs }. Así terminan las partidas los jugadores de club.

lesson-six-title = El tablero pequeño
lesson-six-about = 6×6, donde las esquinas llegan pronto
lesson-six-1-ask = En 6×6 las reglas son las mismas, pero siempre hay una esquina cerca. Busca la única jugada segura.
lesson-six-1-right = Sí. Todas las demás regalaban una esquina.
lesson-six-2-ask = Aquí las jugadas seguras se acaban rápido. Quita a las blancas la última que tienen.
lesson-six-2-right = Jueguen lo que jueguen las blancas, tomas una esquina.
lesson-six-3-ask = El final también llega pronto. Cuenta bien y gana.
lesson-six-3-right = Ganas { $yours } a { $theirs }. Para jugar así, elige 6×6 en Nueva partida.

lesson-anti-title = Anti-Reversi
lesson-anti-about = Gana quien tiene menos fichas
lesson-anti-1-ask = En el tablero morado gana quien tiene menos fichas. Ahora una ficha que no se puede voltear es una carga. Elige con cuidado.
lesson-anti-1-right = Bien. No tocaste la esquina, así que aún pueden voltearte las fichas.
lesson-anti-2-ask = Regala una esquina. ¡No dejes otra jugada a las blancas!
lesson-anti-2-right = Las blancas solo pueden tomar una esquina, y tendrán que cargar con ella.
lesson-anti-3-ask = Cuenta hasta el final y termina con menos fichas que las blancas.
lesson-anti-3-right = ¡Ganas con solo { $yours } fichas, frente a { $theirs } de las blancas!

lesson-captures-title = Capturas en el borde
lesson-captures-about = ¿Quién puede voltear por el borde?
lesson-captures-wrong = Las blancas responden en { $reply }. Mira cada borde: ¿quién puede capturar ahí?
lesson-captures-1-ask = Capturar es voltear fichas a lo largo de un borde. Las blancas están a punto de capturar c8. ¡Captura tú primero!
lesson-captures-1-right = Tres fichas del borde son tuyas, y se acabó la amenaza de las blancas.
lesson-captures-2-ask = Hay una ficha blanca junto a tu esquina. Captúrala antes de que las blancas la unan a las demás.
lesson-captures-2-right = ¡Capturada! Estas fichas se apoyan en tu esquina, así que son estables.
lesson-captures-3-ask = También pueden capturarte la ficha que pongas en un borde. Busca la casilla del borde donde esté a salvo.
lesson-captures-3-right = A salvo. Con blancas a ambos lados, nada puede capturarte.

lesson-access-title = El acceso
lesson-access-about = Aleja a las blancas de las casillas buenas
lesson-access-wrong = Las blancas tienen una buena jugada en { $reply }. Piensa qué abre o qué cierra cada ficha que volteas.
lesson-access-1-ask = Tienes acceso a una casilla si puedes jugar en ella. Las blancas tienen acceso a g4 gracias a e2. Quítaselo.
lesson-access-1-right = Volteaste e2, así que las blancas ya no pueden jugar g4.
lesson-access-2-ask = La ficha blanca de c5 da acceso a buenas casillas más arriba en su columna, como c3. Quítales esa ficha.
lesson-access-2-right = Ahora que c5 es negra, las blancas no tienen en qué apoyarse en esa columna.
lesson-access-3-ask = Las blancas quieren b8. Busca la ficha que les da acceso y voltéala.
lesson-access-3-right = Volteaste e5, y b8 queda fuera del alcance de las blancas.

lesson-poison-title = Jugadas envenenadas
lesson-poison-about = Cuando una jugada voltea de más
lesson-poison-wrong = Las blancas responden en { $reply }. Mira en todas las direcciones: ¿qué voltearía cada jugada?
lesson-poison-1-ask = b7 parece útil, pero está envenenada: también voltea b6, y eso abre a7 a las blancas. Busca una jugada limpia.
lesson-poison-1-right = Sí. Una jugada voltea en todas las direcciones, quieras o no.
lesson-poison-2-ask = Tú también puedes envenenar jugadas. Las blancas tienen una jugada tranquila en g6. Haz que voltee más de lo que quieren.
lesson-poison-2-right = Ahora g6 voltearía también e6 y f7, y ya no es tranquila.
lesson-poison-3-ask = Las blancas están a punto de jugar f8, que les cuesta poco. Envenena esa jugada.
lesson-poison-3-right = Ahora f8 voltearía toda la columna y te daría jugadas nuevas.

lesson-tempo-title = Ganar tiempos
lesson-tempo-about = Las jugadas de reserva y cuándo gastarlas
lesson-tempo-wrong = Las blancas responden en { $reply }, y eres tú quien debe buscar otra jugada.
lesson-tempo-1-ask = Una jugada que no abre casillas seguras a las blancas les cede el turno gratis. Eso es ganar un tiempo. Busca una.
lesson-tempo-1-right = Las blancas no tienen jugadas seguras nuevas y deben gastar una de las que tenían.
lesson-tempo-2-ask = Las blancas no pueden impedir que tomes a1: es una jugada de reserva. Guárdala y juega lo que no puede esperar.
lesson-tempo-2-right = Bien. La esquina sigue ahí para cuando necesites una jugada.
lesson-tempo-3-ask = La esquina a8 daría a las blancas una jugada a su lado. Puede esperar. ¿Qué puedes jugar antes?
lesson-tempo-3-right = Ahora las blancas deben buscar una jugada, y tú aún tienes la esquina en reserva.

lesson-diagonals-title = Las diagonales
lesson-diagonals-about = Cuándo es segura una casilla X
lesson-diagonals-wrong = Las blancas responden en { $reply }. Mira la diagonal larga: ¿de quién son sus fichas?
lesson-diagonals-1-ask = Las blancas controlan la diagonal de a1: no tienes fichas en ella, así que no puedes tomar la esquina. ¡Córtala!
lesson-diagonals-1-right = Basta una ficha negra en la diagonal. La esquina es tuya.
lesson-diagonals-2-ask = Las blancas jugaron en la casilla X g7. Busca un corte que no puedan reparar.
lesson-diagonals-2-right = Las blancas no pueden recuperar esa ficha, y tú tomas h8.
lesson-diagonals-3-ask = Ahora hazlo tú. Juega en una casilla X y deja a las blancas sin fichas en esa diagonal.
lesson-diagonals-3-right = Controlas la diagonal, así que las blancas no pueden tomar h1.

lesson-unbalanced-title = El borde desequilibrado
lesson-unbalanced-about = Ofrece una esquina para ganar un borde
lesson-unbalanced-wrong = Las blancas responden en { $reply }. Busca el hueco de su borde y juega en la casilla X de al lado.
lesson-unbalanced-1-ask = El borde izquierdo de las blancas está desequilibrado: tiene un hueco en un solo extremo. Ofréceles la esquina de ese extremo.
lesson-unbalanced-1-right = Las blancas toman la esquina y tú metes una cuña. Luego puedes tomar a8 y, con ella, el borde.
lesson-unbalanced-2-ask = Cinco fichas blancas y un hueco. Ataca el borde desequilibrado.
lesson-unbalanced-2-right = Si las blancas toman h1, metes una cuña y ganas a1. Si no, tu jugada te salió gratis.
lesson-unbalanced-3-ask = Otra vez. ¿Qué borde de las blancas está desequilibrado?
lesson-unbalanced-3-right = ¡Muy bien! Y procura no dejar así un borde tuyo.

lesson-stoner-title = La trampa de Stoner
lesson-stoner-about = Un ataque sin defensa posible
lesson-stoner-wrong = Las blancas responden en { $reply }. ¿Qué borde solo pueden defender volteando una casilla X?
lesson-stoner-1-ask = Tienes la casilla X b7. Ataca el borde inferior de las blancas y amenaza con tomar h8.
lesson-stoner-1-right = Para capturar tu ficha, las blancas deben voltear también b7, y tú tomas a8. Esa es la trampa de Stoner.
lesson-stoner-2-ask = Tu ficha de g2 ya tendió la trampa. Hazla saltar.
lesson-stoner-2-right = Las blancas pierden una esquina de todos modos: h1 si capturan, o a1 si no.
lesson-stoner-3-ask = Ahora tiende tú la trampa. Empieza por una casilla X, junto al borde derecho de las blancas.
lesson-stoner-3-right = Primero la casilla X y luego el ataque en h3. Las blancas no pueden salvar las dos esquinas.

lesson-regions-title = Regiones cerradas
lesson-regions-about = Huecos donde solo puedes jugar tú
lesson-regions-wrong = Las blancas responden en { $reply }. Reserva el hueco donde no pueden entrar y juega donde sí podrían adelantarse.
lesson-regions-1-ask = Las blancas no pueden jugar en a5: ese hueco está cerrado y te esperará. Juega lo que no espera.
lesson-regions-1-right = Llegaste antes que las blancas, y a5 sigue siendo tuya.
lesson-regions-2-ask = Una de tus jugadas está en un hueco cerrado. Déjala para el final y elige entre las otras.
lesson-regions-2-right = Sí. Aún tienes a7 en reserva, para cuando se acaben las demás jugadas.
lesson-regions-3-ask = Solo tú puedes jugar en d1. Déjala y busca una jugada que la mantenga cerrada.
lesson-regions-3-right = ¡Muy bien! Un hueco cerrado es una jugada de reserva que nadie puede quitarte.

lesson-swindles-title = Los timos
lesson-swindles-about = Llévate las dos casillas de un par
lesson-swindles-wrong = Las blancas responden en { $reply }. Busca una jugada tras la que no puedan jugar en la casilla de al lado.
lesson-swindles-1-ask = En un hueco de dos casillas, cada bando suele llevarse una. Busca la jugada que te da las dos.
lesson-swindles-1-right = Las blancas no pueden jugar en a8, así que también te la llevas. Eso es un timo.
lesson-swindles-2-ask = La esquina es tentadora, pero las blancas responderían a su lado. ¿Ves algún timo?
lesson-swindles-2-right = Las blancas no tienen nada que voltear desde a8, y las dos casillas son tuyas.
lesson-swindles-3-ask = Mira las dos casillas junto a la esquina de las blancas. ¿En qué orden puedes jugar las dos?
lesson-swindles-3-right = ¡Las dos! Antes de empezar un par, mira si las blancas pueden terminarlo.
