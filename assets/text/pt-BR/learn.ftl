### Model-translated from ../en/learn.ftl.

place-learn = Aprender

learn-offer = Aprenda a jogar em um minuto
learn-practise = Lição: { $lesson }
learn-done = Progresso: { $done } de { $all }
learn-ticked = Feito
learn-picture = A primeira posição da lição
learn-back = Voltar a Aprender
learn-step = Exercício { $step } de { $steps }
learn-next = Próximo
learn-play = Jogar uma partida
learn-unavailable = Não foi possível carregar. Verifique sua conexão e tente de novo.
learn-taken = { $square } já tem uma peça. Escolha uma casa vazia.
learn-traps-nothing = { $square } não cerca nada. Uma linha da outra cor precisa ficar entre a sua peça nova e outra peça sua, sem brecha.
learn-hinted = { $question } Tente { $square }.
learn-watch = Veja como termina…
learn-last-move = { $color } { $move }.
learn-last-pass = As { lower-color } não têm jogada e passam a vez.

learn-mark-wrong = Jogada errada
learn-mark-stable = Segura para sempre
learn-mark-x = Casa X
learn-mark-c = Casa C
learn-mark-flipped = Virada
learn-mark-hole = Falta preencher
learn-mark-reply = Uma jogada das brancas

puzzle-title = Desafios
puzzle-rating = Seu rating: { $rating }
puzzle-record =
    Rating { $rating } · { $solved } { $solved ->
        [0] resolvidos
        [one] resolvido
       *[other] resolvidos
    }
puzzle-daily = Desafio do dia
puzzle-daily-about = O mesmo para todo mundo
puzzle-daily-done = Resolvido! Amanhã tem um desafio novo.
puzzle-daily-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia
       *[other] { $count } dias seguidos
    }
puzzle-mistakes = Seus erros
puzzle-mistakes-about = Revise uma partida, e eles voltam aqui
puzzle-mistakes-open = { $count } para corrigir
puzzle-mistakes-none = Jogue uma partida contra o computador e depois revise-a. Seus erros voltarão aqui como desafios.
puzzle-mistakes-mended = Você corrigiu todos os erros. Revise outra partida para achar mais.
puzzle-solution = Solução
puzzle-next = Próximo desafio
puzzle-another = Mais um
puzzle-again = Jogar de novo
puzzle-more = Mais desafios

puzzle-ask-win = Você joga com as { lower-you }. Só uma jogada vence. Consegue achá-la?
puzzle-ask-draw = Você joga com as { lower-you }. Só uma jogada garante o empate. Consegue achá-la?
puzzle-ask-improve = Nesta partida, você estava com as { lower-you } e jogou { $square }. Ache uma jogada melhor.
puzzle-fewest = { $question } Vence quem tem menos peças.
puzzle-hint = Dica: é uma destas duas: { $squares }
puzzle-judging = Vamos ver…
puzzle-good = Boa jogada!
puzzle-go-on = Sua vez. Jogue até o fim.
puzzle-wrong-loss =
    Não é { $square }. Com jogo perfeito, as { lower-color } agora vencem por { $count } { $count ->
        [one] peça
       *[other] peças
    }.
puzzle-wrong-draw = Não é { $square }. Agora as { lower-color } podem forçar o empate.
puzzle-wrong-improve = Não é { $square }. Veja como as { lower-color } respondem e procure algo melhor.
puzzle-solved-win = Resolvido! Você vence por { $yours } a { $theirs }.
puzzle-solved-draw = Resolvido! Você garantiu o empate, com { $yours } peças para cada lado.
puzzle-solved-improve = Resolvido! Essa é melhor que { $square }.
puzzle-shown = A solução: { $moves }

puzzle-note-hinted = Você pediu uma dica, então resolver não muda seu rating.
puzzle-note-first-try = Só a primeira tentativa conta para o seu rating.
puzzle-note-given-up = Você viu a solução, então hoje não conta para a sua sequência.
puzzle-note-uncounted = Você viu a solução, então este desafio não conta.
