### Model-translated from ../en/seats.ftl.

player-friend = Amigo
player-opponent = Rival
player-named-you = { $name } (tú)
against-friend = Contra un amigo
against-character = Contra { $name }
against-person = Contra { $name }
against-opponent = Contra un rival sin nombre
games-by-link = Por enlace
games-imported = Importada

by-link-start = Jugar con un amigo por enlace
by-link-short = Por enlace
by-link-about = Tras cada jugada envías un enlace, por cualquier app de mensajes, y tu amigo te devuelve otro. No hay pistas hasta el final.
by-link-no-clock = Una partida por enlace se juega sin reloj.
by-link-name = Nombre de tu amigo (opcional)
by-link-move-first = Juega y luego envía el enlace
by-link-send-move = Enviar tu jugada
by-link-send-invitation = Enviar la invitación
by-link-send-result = Enviar el resultado
by-link-again = Reenviar el enlace
by-link-how = Envía este enlace a tu amigo. Le muestra la partida tal como está ahora.
by-link-handover = Cuando lo copies o lo compartas, ya no se podrá jugar con { lower-color } en este dispositivo.
by-link-unsent = Ahora le toca a tu amigo
by-link-waiting = Esperando el enlace de tu amigo
by-link-lost = Gana tu amigo
by-link-resign = Gana tu amigo. Esto no se puede deshacer.
by-link-row-unsent = Aún sin enviar
by-link-row-unsent-result = Resultado aún sin enviar
by-link-row-waiting = Esperando respuesta

by-link-own = Ese es tu propio enlace. Envíaselo a tu amigo.
by-link-old = Ese enlace es antiguo. Así está ahora la partida.
by-link-crossed = Los dos bandos se rindieron. Tú lo hiciste antes, así que gana tu amigo.
by-link-contradiction = Ese enlace no coincide con esta partida. No se cambió nada.
by-link-unplayed = Ese enlace trae jugadas tuyas que no se hicieron aquí.
by-link-played = Las hice yo
by-link-damaged = Ese enlace está dañado o incompleto. Pídelo de nuevo.
