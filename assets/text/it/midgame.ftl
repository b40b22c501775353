### Model-translated from ../en/midgame.ftl.

midgame-title = Problemi di centro partita
midgame-about = Trova la mossa di gran lunga migliore
midgame-ask = Hai il { $you }. Una mossa è molto migliore delle altre. Riesci a trovarla?
midgame-ask-wipe-out = Hai il { $you }. Attenzione: una mossa sbagliata può costarti tutte le pedine! Qual è la mossa più sicura?
midgame-ask-pass = Hai il { $you }. Una mossa costringe l’avversario a passare, così tocca ancora a te. Riesci a trovarla?
midgame-theme = Tema: { $theme }
midgame-solved = Risolto! { $point }
midgame-avoided = Hai evitato una trappola. { $point }
midgame-mark = Fa parte della spiegazione
