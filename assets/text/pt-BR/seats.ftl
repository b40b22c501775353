### Model-translated from ../en/seats.ftl.

player-friend = Amigo
player-opponent = Oponente
player-named-you = { $name } (você)
against-friend = Contra um amigo
against-character = Contra { name-article } { $name }
against-person = Contra { $name }
against-opponent = Contra oponente sem nome
games-by-link = Por link
games-imported = Importada

by-link-start = Jogar com um amigo por link
by-link-short = Por link
by-link-about = Após cada jogada você manda um link, por qualquer app de mensagens, e seu amigo manda outro de volta. Não há dicas até o fim.
by-link-no-clock = Uma partida por link não tem relógio.
by-link-name = Nome do seu amigo (opcional)
by-link-move-first = Jogue e depois envie o link
by-link-send-move = Enviar sua jogada
by-link-send-invitation = Enviar o convite
by-link-send-result = Enviar o resultado
by-link-again = Reenviar o link
by-link-how = Envie este link ao seu amigo. Ele mostra a partida como está agora.
by-link-handover = Depois de copiar ou compartilhar, não dá mais para jogar com as { lower-color } neste aparelho.
by-link-unsent = Agora é a vez do seu amigo
by-link-waiting = Esperando o link do seu amigo
by-link-lost = Seu amigo venceu
by-link-resign = Seu amigo vence. Não dá para desfazer.
by-link-row-unsent = Falta enviar
by-link-row-unsent-result = Falta enviar o resultado
by-link-row-waiting = Esperando resposta

by-link-own = Esse link é o seu. Envie-o ao seu amigo.
by-link-old = Esse link é antigo. A partida agora está assim.
by-link-crossed = Os dois lados desistiram. Você desistiu antes, então seu amigo vence.
by-link-contradiction = Esse link não bate com esta partida. Nada foi alterado.
by-link-unplayed = Esse link tem jogadas em seu nome que não foram feitas aqui.
by-link-played = Fui eu que fiz
by-link-damaged = Esse link está danificado ou cortado. Peça de novo.
