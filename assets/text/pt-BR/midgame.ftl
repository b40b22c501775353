### Model-translated from ../en/midgame.ftl.

midgame-title = Desafios de meio-jogo
midgame-about = Ache a jogada que é de longe a melhor
midgame-ask = Você joga com as { lower-you }. Uma jogada é muito melhor que as outras. Consegue achá-la?
midgame-ask-wipe-out = Você joga com as { lower-you }. Cuidado: um erro pode custar todas as suas peças! Qual é a jogada mais segura?
midgame-ask-pass = Você joga com as { lower-you }. Uma jogada faz o adversário passar a vez, e você joga de novo. Consegue achá-la?
midgame-theme = Tema: { $theme }
midgame-solved = Resolvido! { $point }
midgame-avoided = Você evitou uma armadilha. { $point }
midgame-mark = Faz parte da explicação
