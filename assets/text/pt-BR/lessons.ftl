### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = Funciona, mas outra jogada vira mais linhas: { $best } de uma vez. Procure!
lesson-wrong-pass = As brancas ainda podem jogar, em { $reply }. Procure a jogada que não deixa nada para elas cercarem.
lesson-wrong-end = A partida continua: as brancas jogam { $reply }. Procure a jogada que a encerra.
lesson-wrong-corner = Ah, não! As brancas tomam o canto { $reply } e ficam com ele para sempre.
lesson-wrong-danger = Opa! Sua peça em { $square } deixa as brancas chegarem ao canto, { $reply }.
lesson-wrong-few = Isso vira mais peças e dá às brancas { $count } jogadas para escolher. Elas escolhem { $reply }.
lesson-wrong-edge = As brancas jogam { $reply } e viram suas peças pela borda.
lesson-wrong-wedge = As brancas fecham a brecha em { $reply }, e a chance se foi.
lesson-wrong-stable = As brancas chegam antes, em { $reply }, e bloqueiam você. Avance a partir do seu canto.
lesson-wrong-mobility = Isso deixa { $count } jogadas para as brancas, que escolhem { $reply }. Você pode deixar menos.
lesson-wrong-frontier = Você virou peças do lado de fora do grupo, junto a casas vazias. As brancas respondem em { $reply }.
lesson-wrong-squeeze = As brancas ainda têm uma jogada segura, { $reply }. Tire essa jogada delas.
lesson-wrong-parity = As brancas responderam em { $reply }, no mesmo buraco. Você perde por { $yours } peças a { $theirs }.
lesson-wrong-count = As brancas recuperaram peças demais. Você termina com { $yours } peças, contra { $theirs } delas, e perde.
lesson-wrong-shun = Ah, não! Agora { $count } peças suas nunca poderão ser viradas, e cada uma conta contra você.
lesson-wrong-unload = As brancas escapam em { $reply }. Deixe só um canto para elas.

lesson-first-title = Primeiras jogadas
lesson-first-about = O jogo inteiro em um minuto
lesson-first-1-ask = Você joga com as pretas. Escolha um ponto para cercar uma peça branca entre duas pretas.
lesson-first-1-right = Cercada! A peça branca vira, e agora é sua.
lesson-first-2-ask = Você pode cercar uma linha inteira: para os lados, para cima, para baixo ou na diagonal. Tente!
lesson-first-2-right = { $count } peças de uma vez! Toda jogada tem de cercar pelo menos uma.
lesson-first-3-ask = Agora sem pontos. Ache a linha branca que termina na sua peça preta, sem brecha, e feche a outra ponta.
lesson-first-3-right = Achou! Você e as brancas se revezam. Se não puder cercar nada, você passa a vez.
lesson-first-4-ask = Quando ninguém pode jogar, vence quem tem mais peças. Você está perdendo. Faça a última jogada!
lesson-first-4-right = Você venceu por { $yours } a { $theirs }! O jogo é isso. Já dá para jogar.

lesson-directions-title = Várias linhas de uma vez
lesson-directions-about = Uma jogada pode virar em todas as direções
lesson-directions-1-ask = Uma jogada vira todas as linhas que cerca. Ache a que vira duas linhas.
lesson-directions-1-right = Duas linhas com uma peça!
lesson-directions-2-ask = Olhe na horizontal, na vertical e nas diagonais. Consegue virar três linhas?
lesson-directions-2-right = Três linhas! Todas viram: não dá para escolher só algumas.
lesson-directions-3-ask = Mais uma vez. Que jogada vira três linhas?
lesson-directions-3-right = Muito bem! Antes de jogar, olhe nas oito direções.

lesson-passing-title = Passar e terminar
lesson-passing-about = O que acontece quando não há jogada
lesson-passing-1-ask = Quem não pode cercar nada tem de passar a vez. Ache a jogada que deixa as brancas travadas.
lesson-passing-1-right = As brancas têm de passar, então você joga de novo, em { $reply }. Só se pode passar quando não há jogada.
lesson-passing-2-ask = Faça as brancas passarem de novo. Que jogada você pode tirar delas?
lesson-passing-2-right = Duas jogadas seguidas para você! Passar a vez não encerra a partida.
lesson-passing-3-ask = A partida acaba quando ninguém pode jogar, mesmo sobrando casas. Faça sua jogada e veja.
lesson-passing-3-right = Ninguém pode usar a última casa, então é hora de contar: você vence por { $yours } a { $theirs }.
lesson-passing-4-ask = Sem nenhuma peça, as brancas nunca mais poderiam jogar. Vire todas!
lesson-passing-4-right = Eliminação! A partida acabou, e você venceu.

lesson-corners-title = Cantos
lesson-corners-about = Peças que nunca podem ser viradas
lesson-corners-1-ask = Não dá para cercar uma peça no canto, então ela nunca é virada. Tome um canto antes das brancas!
lesson-corners-1-right = É seu para sempre! Um losango marca cada peça que está segura de vez.
lesson-corners-2-ask = Os dois lados querem o mesmo canto, e é a sua vez.
lesson-corners-2-right = As peças ligadas ao seu canto pela borda também estão seguras.
lesson-corners-3-ask = Confira os quatro cantos antes de cada jogada. Algum está ao seu alcance?
lesson-corners-3-right = Isso! Os cantos são as melhores casas do tabuleiro.

lesson-danger-title = Casas X e casas C
lesson-danger-about = As armadilhas junto ao canto
lesson-danger-1-ask = As casas com X tocam um canto vazio na diagonal. Uma peça ali muitas vezes entrega o canto. Jogue em um lugar seguro.
lesson-danger-1-right = Boa. Você evitou a casa X, e as brancas não alcançam o canto.
lesson-danger-2-ask = As casas com C ficam ao lado de um canto vazio. Também podem ser armadilhas. Jogue em um lugar seguro.
lesson-danger-2-right = Certo. Na casa C, as brancas teriam cercado você e tomado o canto.
lesson-danger-3-ask = Armadilhas por toda parte! Ache uma jogada que não entregue nenhum canto.
lesson-danger-3-right = A salvo! Essas casas só são perigosas enquanto o canto delas está vazio.

lesson-few-title = Poucas peças no começo
lesson-few-about = Quem tudo quer tudo perde
lesson-few-1-ask = Só vale a contagem final. No começo, mais peças só dão às brancas mais o que cercar. Vire o mínimo que puder.
lesson-few-1-right = Menos é mais. As brancas só têm as jogadas marcadas. Virar mais peças teria aberto mais jogadas.
lesson-few-2-ask = Nada de ganância. Que jogada vira menos peças?
lesson-few-2-right = Isso. Virar mais peças teria dado mais opções às brancas.
lesson-few-3-ask = Mais uma vez: vire poucas peças.
lesson-few-3-right = Muito bem! Tenha poucas peças no começo e deixe para ganhá-las no fim.

lesson-edges-title = Bordas
lesson-edges-about = Cunhas, paredes e peças estáveis
lesson-edges-1-ask = Uma peça na borda só é virada ao longo dessa borda. As brancas estão prestes a virar as suas lá em cima. Ataque antes!
lesson-edges-1-right = A peça atacante é sua, e sua borda é uma fileira contínua.
lesson-edges-2-ask = As brancas deixaram uma brecha na borda direita. Entre nela.
lesson-edges-2-right = Isso é uma cunha. As brancas já estão dos dois lados e não têm casa de onde cercá-la.
lesson-edges-3-ask = Peças que nunca podem ser viradas se chamam estáveis. Elas crescem a partir de um canto. Faça o máximo que puder.
lesson-edges-3-right = { $count } peças estáveis! Todas vão contar para você no fim.

lesson-mobility-title = Mobilidade e fronteira
lesson-mobility-about = Deixe seu oponente sem jogadas
lesson-mobility-1-ask = Ter muitas jogadas para escolher se chama mobilidade. Deixe as brancas com o mínimo de jogadas.
lesson-mobility-1-right = Só restam às brancas as jogadas marcadas. Quem tem tão pouca escolha logo precisa fazer uma jogada ruim.
lesson-mobility-2-ask = As peças junto a uma casa vazia são a fronteira. As brancas precisam das suas para jogar. Vire só dentro do grupo.
lesson-mobility-2-right = Isso é uma jogada silenciosa. Você não virou nada na fronteira.
lesson-mobility-3-ask = Agora aperte! Tire a última jogada segura das brancas.
lesson-mobility-3-right = Seja qual for a jogada das brancas, um canto é seu. É para isso que serve a mobilidade.

lesson-parity-title = Paridade
lesson-parity-about = Faça a última jogada de cada buraco
lesson-parity-1-ask = A última jogada em um buraco costuma ficar com o que vira. Um buraco tem uma casa; o outro, duas. Comece pelo ímpar.
lesson-parity-1-right = As brancas têm de começar o outro buraco, e você o termina. Você vence por { $yours } a { $theirs }.
lesson-parity-2-ask = Conte as casas de cada buraco. Qual deles é ímpar?
lesson-parity-2-right = A última jogada nos dois buracos é sua. Você vence por { $yours } a { $theirs }.
lesson-parity-3-ask = Três casas em um buraco, duas no outro. Por onde você começa?
lesson-parity-3-right = Buracos ímpares primeiro: isso é paridade. Você vence por { $yours } a { $theirs }.

lesson-counting-title = Contagem
lesson-counting-about = Calcule o final com exatidão
lesson-counting-1-ask = Restam duas casas. Para cada uma, conte o que você vira e tire o que as brancas viram de volta.
lesson-counting-1-right = A jogada que vira menos mantém mais peças. Você vence por { $yours } a { $theirs }.
lesson-counting-2-ask = Três casas: você, as brancas e você de novo. Antes de jogar, imagine os dois caminhos.
lesson-counting-2-right = Contou certinho! Você vence por { $yours } a { $theirs }.
lesson-counting-3-ask = Quatro casas, e só uma jogada vence. Vá com calma.
lesson-counting-3-right = Você vence por { $yours } a { $theirs }. É assim que os jogadores de clube terminam uma partida.

lesson-six-title = O tabuleiro pequeno
lesson-six-about = 6×6, onde os cantos chegam rápido
lesson-six-1-ask = No 6×6 as regras são as mesmas, mas sempre há um canto por perto. Ache a única jogada segura.
lesson-six-1-right = Isso. Todas as outras jogadas entregavam um canto.
lesson-six-2-ask = Aqui as jogadas seguras acabam depressa. Tire a última das brancas.
lesson-six-2-right = Seja qual for a jogada das brancas, você toma um canto.
lesson-six-3-ask = O fim também chega rápido. Faça as contas para vencer.
lesson-six-3-right = Você vence por { $yours } a { $theirs }. Para jogar assim, escolha 6×6 em Nova partida.

lesson-anti-title = Anti-Reversi
lesson-anti-about = Vence quem tem menos peças
lesson-anti-1-ask = No tabuleiro roxo, vence quem tem menos peças. Uma peça que não pode ser virada agora é um peso. Escolha com cuidado.
lesson-anti-1-right = Boa. Você deixou o canto em paz, e suas peças ainda podem ser viradas.
lesson-anti-2-ask = Dê um canto de presente. Não deixe outra jogada para as brancas!
lesson-anti-2-right = As brancas só podem tomar um canto, e não se livram mais dele.
lesson-anti-3-ask = Conte até o fim e termine com menos peças que as brancas.
lesson-anti-3-right = Você vence com apenas { $yours } peças, contra { $theirs } das brancas!

lesson-captures-title = Capturas na borda
lesson-captures-about = Quem pode virar pela borda?
lesson-captures-wrong = As brancas respondem em { $reply }. Olhe cada borda: quem pode capturar ali?
lesson-captures-1-ask = Capturar é virar peças ao longo de uma borda. As brancas estão prestes a capturar c8. Capture antes!
lesson-captures-1-right = Três peças da borda são suas, e a ameaça das brancas acabou.
lesson-captures-2-ask = Há uma peça branca ao lado do seu canto. Capture-a antes que as brancas a liguem às outras.
lesson-captures-2-right = Capturada! Essas peças se apoiam no seu canto, por isso são estáveis.
lesson-captures-3-ask = Uma peça que você põe na borda também pode ser capturada. Ache a casa da borda onde ela fica segura.
lesson-captures-3-right = A salvo. Com as brancas dos dois lados, nada pode capturar você.

lesson-access-title = Acesso
lesson-access-about = Afaste as brancas das casas boas
lesson-access-wrong = As brancas têm uma boa jogada, em { $reply }. Pense no que cada peça que você vira abre ou fecha.
lesson-access-1-ask = Você tem acesso a uma casa quando pode jogar nela. As brancas têm acesso a g4, graças a e2. Tire esse acesso.
lesson-access-1-right = Você virou e2, e as brancas não podem mais jogar g4.
lesson-access-2-ask = A peça branca em c5 dá acesso a boas casas coluna acima, como c3. Tome essa peça.
lesson-access-2-right = Agora que c5 é preta, as brancas não têm o que usar nessa coluna.
lesson-access-3-ask = As brancas querem b8. Ache a peça que dá a elas esse acesso e vire-a.
lesson-access-3-right = Você virou e5, e b8 está fora do alcance das brancas.

lesson-poison-title = Jogadas envenenadas
lesson-poison-about = Quando uma jogada vira mais do que devia
lesson-poison-wrong = As brancas respondem em { $reply }. Confira todas as direções: o que cada jogada viraria?
lesson-poison-1-ask = b7 parece útil, mas está envenenada: também vira b6, e isso abre a7 para as brancas. Ache uma jogada limpa.
lesson-poison-1-right = Isso. Uma jogada vira em todas as direções, queira você ou não.
lesson-poison-2-ask = Você também pode envenenar as jogadas das brancas. Elas têm uma silenciosa em g6. Faça com que vire mais do que elas querem.
lesson-poison-2-right = Agora g6 viraria também e6 e f7, e deixou de ser silenciosa.
lesson-poison-3-ask = As brancas estão prestes a jogar f8 quase de graça. Envenene essa jogada.
lesson-poison-3-right = Agora f8 viraria a coluna inteira e daria novas jogadas a você.

lesson-tempo-title = Tempo
lesson-tempo-about = Jogadas de reserva e quando gastá-las
lesson-tempo-wrong = As brancas respondem em { $reply }, e é você quem precisa achar outra jogada.
lesson-tempo-1-ask = Uma jogada que não abre casa segura para as brancas devolve a vez de graça. Isso é ganhar um tempo. Ache uma.
lesson-tempo-1-right = As brancas não têm nova jogada segura e precisam gastar uma das antigas.
lesson-tempo-2-ask = As brancas não podem impedir você de tomar a1: é uma jogada de reserva. Guarde-a e jogue o que não pode esperar.
lesson-tempo-2-right = Boa. O canto continua lá, para quando você precisar de uma jogada.
lesson-tempo-3-ask = O canto a8 daria às brancas uma jogada ao lado dele. Ele pode esperar. O que você pode jogar antes?
lesson-tempo-3-right = Agora as brancas precisam achar uma jogada, e você ainda tem o canto na manga.

lesson-diagonals-title = Diagonais
lesson-diagonals-about = Quando uma casa X é segura
lesson-diagonals-wrong = As brancas respondem em { $reply }. Olhe a diagonal longa: de quem são as peças nela?
lesson-diagonals-1-ask = As brancas controlam a diagonal de a1: você não tem peça nela, então não pode tomar o canto. Corte-a!
lesson-diagonals-1-right = Basta uma peça preta na diagonal. O canto é seu.
lesson-diagonals-2-ask = As brancas jogaram na casa X, em g7. Ache um corte que elas não consigam consertar.
lesson-diagonals-2-right = As brancas não podem virar sua peça de volta, e você toma h8.
lesson-diagonals-3-ask = Agora é com você. Jogue em uma casa X e deixe as brancas sem peça nessa diagonal.
lesson-diagonals-3-right = Você controla a diagonal, então as brancas não podem tomar h1.

lesson-unbalanced-title = A borda desequilibrada
lesson-unbalanced-about = Ofereça um canto para ganhar uma borda
lesson-unbalanced-wrong = As brancas respondem em { $reply }. Ache a brecha na borda delas e jogue na casa X ao lado.
lesson-unbalanced-1-ask = A borda esquerda das brancas está desequilibrada: tem brecha só em uma ponta. Ofereça a elas o canto dessa ponta.
lesson-unbalanced-1-right = As brancas tomam o canto, e você encaixa uma cunha. Depois pode tomar a8, e a borda junto.
lesson-unbalanced-2-ask = Cinco peças brancas e uma brecha. Ataque a borda desequilibrada.
lesson-unbalanced-2-right = Se as brancas tomarem h1, você encaixa uma cunha e ganha a1. Se não, sua jogada saiu de graça.
lesson-unbalanced-3-ask = Mais uma vez. Qual borda das brancas está desequilibrada?
lesson-unbalanced-3-right = Muito bem! E cuidado para não deixar uma borda sua assim.

lesson-stoner-title = A armadilha de Stoner
lesson-stoner-about = Um ataque que não tem resposta
lesson-stoner-wrong = As brancas respondem em { $reply }. Que borda elas só conseguem defender virando uma casa X?
lesson-stoner-1-ask = Você tem a casa X em b7. Ataque a borda de baixo das brancas e ameace tomar h8.
lesson-stoner-1-right = Para capturar sua peça, as brancas têm de virar b7 também, e você toma a8. Essa é a armadilha de Stoner.
lesson-stoner-2-ask = Sua peça em g2 montou a armadilha. Agora é só acioná-la.
lesson-stoner-2-right = As brancas perdem um canto de todo jeito: h1 se capturarem, a1 se não.
lesson-stoner-3-ask = Agora monte você a armadilha. Comece por uma casa X, junto à borda direita das brancas.
lesson-stoner-3-right = Primeiro a casa X, depois o ataque em h3. As brancas não conseguem salvar os dois cantos.

lesson-regions-title = Regiões fechadas
lesson-regions-about = Buracos onde só você pode jogar
lesson-regions-wrong = As brancas respondem em { $reply }. Guarde o buraco fechado para elas e tome o que elas poderiam tomar.
lesson-regions-1-ask = As brancas não podem jogar em a5, então esse buraco está fechado e espera por você. Jogue o que não vai esperar.
lesson-regions-1-right = Você chegou antes das brancas, e a5 continua sua.
lesson-regions-2-ask = Uma das suas jogadas fica em um buraco fechado. Deixe-a por último e escolha entre as outras.
lesson-regions-2-right = Isso. Você ainda tem a7 na manga, para quando as outras jogadas acabarem.
lesson-regions-3-ask = Só você pode jogar em d1. Deixe essa casa e ache uma jogada que a mantenha fechada.
lesson-regions-3-right = Muito bem! Um buraco fechado é uma jogada de reserva que ninguém tira de você.

lesson-swindles-title = Golpes
lesson-swindles-about = Fique com as duas casas de um par
lesson-swindles-wrong = As brancas respondem em { $reply }. Procure uma jogada após a qual elas não possam jogar na casa ao lado.
lesson-swindles-1-ask = Um buraco de duas casas costuma dar uma para cada lado. Ache a jogada que dá as duas a você.
lesson-swindles-1-right = As brancas não podem jogar em a8, então essa também é sua. Isso é um golpe.
lesson-swindles-2-ask = O canto é tentador, mas as brancas responderiam ao lado dele. Consegue dar um golpe?
lesson-swindles-2-right = As brancas não têm o que virar a partir de a8, e as duas casas são suas.
lesson-swindles-3-ask = Olhe as duas casas ao lado do canto das brancas. Em que ordem você consegue jogar as duas?
lesson-swindles-3-right = As duas! Antes de começar um par, veja se as brancas podem terminá-lo.
