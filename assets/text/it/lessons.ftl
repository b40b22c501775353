### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = Si può fare, ma un’altra mossa gira più file: { $best } in un colpo. Cercala!
lesson-wrong-pass = Il Bianco può ancora muovere, in { $reply }. Cerca la mossa che non gli lascia nulla da chiudere.
lesson-wrong-end = La partita continua: il Bianco gioca { $reply }. Cerca la mossa che la fa finire.
lesson-wrong-corner = Oh no! Il Bianco prende l’angolo { $reply } e se lo tiene per sempre.
lesson-wrong-danger = Ops! La tua pedina in { $square } permette al Bianco di arrivare all’angolo, { $reply }.
lesson-wrong-few = Così giri più pedine e dai al Bianco { $count } mosse tra cui scegliere. Il Bianco sceglie { $reply }.
lesson-wrong-edge = Il Bianco gioca { $reply } e gira le tue pedine lungo il bordo.
lesson-wrong-wedge = Il Bianco riempie il varco in { $reply }, e l’occasione è persa.
lesson-wrong-stable = Il Bianco arriva prima, in { $reply }, e ti blocca. Costruisci partendo dal tuo angolo.
lesson-wrong-mobility = Così il Bianco ha { $count } mosse, e sceglie { $reply }. Puoi lasciargliene meno.
lesson-wrong-frontier = Hai girato pedine all’esterno del gruppo, accanto a caselle vuote. Il Bianco risponde in { $reply }.
lesson-wrong-squeeze = Il Bianco ha ancora una mossa sicura, { $reply }. Togligliela.
lesson-wrong-parity = Il Bianco ha risposto in { $reply }, nella stessa buca. Perdi per { $yours } pedine a { $theirs }.
lesson-wrong-count = Troppe pedine sono state rigirate. Finisci con { $yours } pedine contro le { $theirs } del Bianco, e perdi.
lesson-wrong-shun = Oh no! Ora { $count } delle tue pedine non potranno più essere girate, e ognuna conta contro di te.
lesson-wrong-unload = Il Bianco se la cava con { $reply }. Non lasciargli altro che un angolo.

lesson-first-title = Le tue prime mosse
lesson-first-about = Tutto il gioco in un minuto
lesson-first-1-ask = Hai il Nero. Scegli un puntino per chiudere una pedina bianca tra due nere.
lesson-first-1-right = Presa! La pedina bianca si gira, e ora è tua.
lesson-first-2-ask = Puoi chiudere una fila intera: in orizzontale, in verticale o in diagonale. Prova!
lesson-first-2-right = { $count } pedine in un colpo! Ogni mossa deve chiuderne almeno una.
lesson-first-3-ask = Ora senza puntini. Trova la fila bianca che finisce con la tua pedina nera, senza spazi vuoti, e chiudila dall’altra parte.
lesson-first-3-right = Trovata! Tu e il Bianco giocate a turno. Se non puoi chiudere nulla, passi.
lesson-first-4-ask = Quando nessuno può muovere, vince chi ha più pedine. Sei in svantaggio. Fai l’ultima mossa!
lesson-first-4-right = Vinci { $yours } a { $theirs }! Il gioco è tutto qui. Ora puoi giocare.

lesson-directions-title = Tante file insieme
lesson-directions-about = Una mossa può girare in ogni direzione
lesson-directions-1-ask = Una mossa gira tutte le file che chiude. Trova la mossa che ne gira due.
lesson-directions-1-right = Due file con una pedina!
lesson-directions-2-ask = Guarda in orizzontale, in verticale e in diagonale. Riesci a girare tre file?
lesson-directions-2-right = Tre file! Si girano tutte: non puoi sceglierne solo alcune.
lesson-directions-3-ask = Ancora una volta. Quale mossa gira tre file?
lesson-directions-3-right = Ben fatto! Prima di muovere, guarda in tutte e otto le direzioni.

lesson-passing-title = Passare e finire
lesson-passing-about = Cosa succede quando non ci sono mosse
lesson-passing-1-ask = Chi non può chiudere nulla deve passare. Trova la mossa che blocca il Bianco.
lesson-passing-1-right = Il Bianco deve passare, così muovi ancora tu, in { $reply }. Puoi passare solo quando non hai mosse.
lesson-passing-2-ask = Fai passare di nuovo il Bianco. Quale mossa puoi togliergli?
lesson-passing-2-right = Due mosse di fila per te! Passare non fa finire la partita.
lesson-passing-3-ask = La partita finisce quando nessuno dei due ha mosse, anche se restano caselle. Fai la tua mossa e guarda.
lesson-passing-3-right = Nessuno può usare l’ultima casella, quindi si conta: vinci { $yours } a { $theirs }.
lesson-passing-4-ask = Senza pedine, il Bianco non potrebbe più muovere. Girale tutte!
lesson-passing-4-right = Cappotto! La partita è finita, e hai vinto.

lesson-corners-title = Gli angoli
lesson-corners-about = Pedine che non si possono mai girare
lesson-corners-1-ask = Un angolo non si può chiudere tra due pedine, quindi non viene mai girato. Prendine uno prima del Bianco!
lesson-corners-1-right = Tuo per sempre! Un rombo segna ogni pedina che è al sicuro fino alla fine.
lesson-corners-2-ask = Tu e il Bianco volete lo stesso angolo, e tocca a te.
lesson-corners-2-right = Sono al sicuro anche le pedine unite al tuo angolo lungo il bordo.
lesson-corners-3-ask = Controlla i quattro angoli prima di ogni mossa. Puoi prenderne uno?
lesson-corners-3-right = Preso! Gli angoli sono le caselle migliori della scacchiera.

lesson-danger-title = Caselle X e caselle C
lesson-danger-about = Le trappole accanto a un angolo
lesson-danger-1-ask = Le caselle con la X toccano un angolo vuoto in diagonale. Una pedina lì spesso regala l’angolo. Gioca in un posto sicuro.
lesson-danger-1-right = Bene. Hai evitato la casella X, così il Bianco non arriva all’angolo.
lesson-danger-2-ask = Le caselle con la C sono accanto a un angolo vuoto. Anche queste possono essere trappole. Gioca in un posto sicuro.
lesson-danger-2-right = Giusto. Se avessi giocato sulla casella C, il Bianco ti avrebbe girato la pedina e preso l’angolo.
lesson-danger-3-ask = Trappole dappertutto! Trova una mossa che non regali angoli.
lesson-danger-3-right = Al sicuro! Queste caselle sono pericolose solo finché il loro angolo è vuoto.

lesson-few-title = Poche pedine all’inizio
lesson-few-about = Chi troppo vuole nulla stringe
lesson-few-1-ask = Importa solo il conteggio finale. All’inizio, più pedine hai, più il Bianco ne ha da chiudere. Girane meno che puoi.
lesson-few-1-right = Poche ma buone! Il Bianco ha solo le mosse segnate. Girando più pedine gliene avresti aperte di più.
lesson-few-2-ask = Niente ingordigia. Quale mossa gira meno pedine?
lesson-few-2-right = Sì. Girando più pedine avresti dato al Bianco più scelta.
lesson-few-3-ask = Ancora una volta: resta con poche pedine.
lesson-few-3-right = Ben fatto! Tieni poche pedine all’inizio e raccoglile alla fine.

lesson-edges-title = I bordi
lesson-edges-about = Cunei, muri e pedine stabili
lesson-edges-1-ask = Una pedina sul bordo si può girare solo lungo quel bordo. Il Bianco sta per girare le tue, in alto. Colpisci prima tu!
lesson-edges-1-right = La pedina che attaccava è tua, e il tuo bordo è una fila continua.
lesson-edges-2-ask = Il Bianco ha lasciato un varco sul bordo destro. Infilati lì.
lesson-edges-2-right = Questo è un cuneo. Il Bianco è già ai due lati, e non ha caselle da cui chiuderlo.
lesson-edges-3-ask = Le pedine che non si possono più girare si dicono stabili. Crescono partendo da un angolo. Fanne più che puoi.
lesson-edges-3-right = { $count } pedine stabili! Alla fine conteranno tutte per te.

lesson-mobility-title = Mobilità e frontiera
lesson-mobility-about = Lascia l’avversario senza mosse
lesson-mobility-1-ask = Avere tante mosse tra cui scegliere si chiama mobilità. Lascia al Bianco meno mosse che puoi.
lesson-mobility-1-right = Al Bianco restano solo le mosse segnate. Chi ha così poca scelta finisce presto per fare una brutta mossa.
lesson-mobility-2-ask = Le pedine accanto a una casella vuota sono la frontiera. Al Bianco serve la tua per muovere. Gira solo dentro il gruppo.
lesson-mobility-2-right = Questa è una mossa tranquilla. Non hai girato nulla sulla frontiera.
lesson-mobility-3-ask = Ora stringi la morsa! Togli al Bianco l’ultima mossa sicura.
lesson-mobility-3-right = Qualunque cosa giochi il Bianco, un angolo è tuo. Ecco a cosa serve la mobilità.

lesson-parity-title = La parità
lesson-parity-about = Fai l’ultima mossa in ogni buca
lesson-parity-1-ask = Chi gioca per ultimo in una buca di solito tiene ciò che gira. Una buca ha una casella, l’altra due. Comincia da quella dispari.
lesson-parity-1-right = Il Bianco deve iniziare l’altra buca, e tu la finisci. Vinci { $yours } a { $theirs }.
lesson-parity-2-ask = Conta le caselle di ogni buca. Quale è dispari?
lesson-parity-2-right = L’ultima mossa è tua in entrambe le buche. Vinci { $yours } a { $theirs }.
lesson-parity-3-ask = Tre caselle in una buca, due nell’altra. Da dove cominci?
lesson-parity-3-right = Prima le buche dispari: questa è la parità. Vinci { $yours } a { $theirs }.

lesson-counting-title = Il conteggio
lesson-counting-about = Calcola il finale con esattezza
lesson-counting-1-ask = Restano due caselle. Per ognuna conta ciò che giri, poi togli ciò che il Bianco rigira.
lesson-counting-1-right = Giri meno pedine, ma te ne restano di più. Vinci { $yours } a { $theirs }.
lesson-counting-2-ask = Tre caselle: tu, il Bianco, poi tu. Prima prova a mente tutte e due le strade.
lesson-counting-2-right = Conti perfetti! Vinci { $yours } a { $theirs }.
lesson-counting-3-ask = Quattro caselle, e una sola mossa vince. Fai con calma.
lesson-counting-3-right = Vinci { $yours } a { $theirs }. È così che i giocatori di circolo chiudono una partita.

lesson-six-title = La scacchiera piccola
lesson-six-about = 6×6, dove gli angoli arrivano presto
lesson-six-1-ask = Sul 6×6 le regole sono le stesse, ma un angolo non è mai lontano. Trova l’unica mossa sicura.
lesson-six-1-right = Sì. Ogni altra mossa regalava un angolo.
lesson-six-2-ask = Qui le mosse sicure finiscono in fretta. Togli l’ultima al Bianco.
lesson-six-2-right = Qualunque cosa giochi il Bianco, prendi un angolo.
lesson-six-3-ask = Anche la fine arriva presto. Conta bene e vinci.
lesson-six-3-right = Vinci { $yours } a { $theirs }. Per giocarci, scegli 6×6 in Nuova partita.

lesson-anti-title = Anti-Reversi
lesson-anti-about = Vince chi ha meno pedine
lesson-anti-1-ask = Sulla scacchiera viola vince chi ha meno pedine. Ora una pedina che non si può girare è un peso. Scegli con cura.
lesson-anti-1-right = Bene. Hai lasciato stare l’angolo, così le tue pedine possono ancora essere girate.
lesson-anti-2-ask = Regala un angolo. Non lasciare al Bianco altre mosse!
lesson-anti-2-right = Il Bianco può solo prendere un angolo, e deve tenerselo.
lesson-anti-3-ask = Conta fino in fondo, e finisci con meno pedine del Bianco.
lesson-anti-3-right = Vinci con appena { $yours } pedine, contro le { $theirs } del Bianco!

lesson-captures-title = Catture sul bordo
lesson-captures-about = Chi può girare lungo il bordo?
lesson-captures-wrong = Il Bianco risponde in { $reply }. Guarda ogni bordo: chi può catturare lì?
lesson-captures-1-ask = Catturare vuol dire girare pedine lungo un bordo. Il Bianco sta per catturare c8. Cattura prima tu!
lesson-captures-1-right = Tre pedine del bordo sono tue, e la minaccia del Bianco è sparita.
lesson-captures-2-ask = C’è una pedina bianca accanto al tuo angolo. Catturala, prima che il Bianco la unisca alle altre.
lesson-captures-2-right = Catturata! Queste pedine si appoggiano al tuo angolo, quindi sono stabili.
lesson-captures-3-ask = Anche una pedina che metti sul bordo può essere catturata. Trova la casella del bordo dove è al sicuro.
lesson-captures-3-right = Al sicuro. Con il Bianco ai due lati, nulla può catturarti.

lesson-access-title = L’accesso
lesson-access-about = Tieni il Bianco lontano dalle caselle buone
lesson-access-wrong = Il Bianco ha una buona mossa, in { $reply }. Chiediti quali caselle gli apre o gli toglie ogni pedina che giri.
lesson-access-1-ask = Hai accesso a una casella se puoi giocarci. Il Bianco ha accesso a g4, grazie alla pedina in e2. Togliglielo.
lesson-access-1-right = Hai girato e2, così il Bianco non può più giocare g4.
lesson-access-2-ask = La pedina bianca in c5 dà accesso a buone caselle più su nella colonna, come c3. Portagliela via.
lesson-access-2-right = Con c5 nera, il Bianco non ha nulla da usare su quella colonna.
lesson-access-3-ask = Il Bianco vuole b8. Trova la pedina che gli dà l’accesso, e gira proprio quella.
lesson-access-3-right = Hai girato e5, e b8 è fuori dalla portata del Bianco.

lesson-poison-title = Mosse avvelenate
lesson-poison-about = Quando una mossa gira più del dovuto
lesson-poison-wrong = Il Bianco risponde in { $reply }. Controlla ogni direzione: cosa girerebbe ciascuna mossa?
lesson-poison-1-ask = b7 sembra utile, ma è avvelenata: gira anche b6, e questo apre a7 al Bianco. Trova una mossa pulita.
lesson-poison-1-right = Sì. Una mossa gira in ogni direzione, che ti piaccia o no.
lesson-poison-2-ask = Anche tu puoi avvelenare le mosse del Bianco. Ne ha una tranquilla in g6. Fagli girare più di quanto vorrebbe.
lesson-poison-2-right = Ora g6 girerebbe anche e6 e f7, e non è più tranquilla.
lesson-poison-3-ask = Il Bianco sta per giocare f8 quasi gratis. Avvelenala.
lesson-poison-3-right = Ora f8 girerebbe tutta la colonna e ti darebbe nuove mosse.

lesson-tempo-title = Il tempo
lesson-tempo-about = Le mosse di riserva, e quando usarle
lesson-tempo-wrong = Il Bianco risponde in { $reply }, e tocca a te trovare un’altra mossa.
lesson-tempo-1-ask = Una mossa che non apre caselle sicure al Bianco gli cede il turno gratis. Così si guadagna un tempo. Trovane una.
lesson-tempo-1-right = Il Bianco non ha nuove mosse sicure, e deve consumarne una di quelle vecchie.
lesson-tempo-2-ask = Il Bianco non può impedirti di prendere a1, quindi è una mossa di riserva. Conservala, e gioca ciò che non può aspettare.
lesson-tempo-2-right = Bene. L’angolo è ancora lì, per quando ti servirà una mossa.
lesson-tempo-3-ask = L’angolo a8 darebbe al Bianco una mossa lì accanto. Può aspettare. Cosa puoi giocare prima?
lesson-tempo-3-right = Ora il Bianco deve trovare una mossa, e tu hai ancora l’angolo di riserva.

lesson-diagonals-title = Le diagonali
lesson-diagonals-about = Quando una casella X è sicura
lesson-diagonals-wrong = Il Bianco risponde in { $reply }. Guarda la diagonale lunga: di chi sono le pedine?
lesson-diagonals-1-ask = Il Bianco controlla la diagonale da a1: lì non hai pedine, quindi non puoi prendere l’angolo. Tagliala!
lesson-diagonals-1-right = Basta una pedina nera sulla diagonale. L’angolo è tuo.
lesson-diagonals-2-ask = Il Bianco ha giocato la casella X in g7. Trova un taglio che non possa riparare.
lesson-diagonals-2-right = Il Bianco non può rigirare la tua pedina, e tu prendi h8.
lesson-diagonals-3-ask = Ora fallo tu. Gioca una casella X e non lasciare al Bianco pedine su quella diagonale.
lesson-diagonals-3-right = Controlli la diagonale, quindi il Bianco non può prendere h1.

lesson-unbalanced-title = Il bordo sbilanciato
lesson-unbalanced-about = Offri un angolo per conquistare un bordo
lesson-unbalanced-wrong = Il Bianco risponde in { $reply }. Trova il varco nel suo bordo e gioca la casella X lì accanto.
lesson-unbalanced-1-ask = Il bordo sinistro del Bianco è sbilanciato: ha un varco da una parte sola. Offrigli l’angolo da quella parte.
lesson-unbalanced-1-right = Il Bianco prende l’angolo, e tu ti incunei. Poi puoi prendere a8 e tutto il bordo.
lesson-unbalanced-2-ask = Cinque pedine bianche e un varco. Attacca il bordo sbilanciato.
lesson-unbalanced-2-right = Se il Bianco prende h1, ti incunei e conquisti a1. Altrimenti hai fatto una mossa gratis.
lesson-unbalanced-3-ask = Ancora una volta. Quale bordo del Bianco è sbilanciato?
lesson-unbalanced-3-right = Ben fatto! E fai attenzione a non lasciare così un tuo bordo.

lesson-stoner-title = La trappola di Stoner
lesson-stoner-about = Un attacco che non si può parare
lesson-stoner-wrong = Il Bianco risponde in { $reply }. Quale bordo può difendere solo girando una casella X?
lesson-stoner-1-ask = Hai la casella X in b7. Attacca il bordo del Bianco, in basso, e minaccia di prendere h8.
lesson-stoner-1-right = Per catturare la tua pedina il Bianco deve girare anche b7, e tu prendi a8. Questa è la trappola di Stoner.
lesson-stoner-2-ask = La tua pedina in g2 ha teso la trappola. Falla scattare.
lesson-stoner-2-right = Il Bianco perde comunque un angolo: h1 se cattura, a1 se non lo fa.
lesson-stoner-3-ask = Ora tendi tu la trappola. Comincia da una casella X, accanto al bordo destro del Bianco.
lesson-stoner-3-right = Prima la casella X, poi l’attacco in h3. Il Bianco non può salvare entrambi gli angoli.

lesson-regions-title = Regioni chiuse
lesson-regions-about = Buche in cui puoi giocare solo tu
lesson-regions-wrong = Il Bianco risponde in { $reply }. Conserva la buca che per lui è chiusa, e prendi ciò che potrebbe prendere.
lesson-regions-1-ask = Il Bianco non può giocare in a5, quindi quella buca è chiusa e ti aspetterà. Gioca ciò che non aspetta.
lesson-regions-1-right = Hai anticipato il Bianco, e a5 è ancora tua.
lesson-regions-2-ask = Una delle tue mosse è in una buca chiusa. Tienila per ultima e scegli tra le altre.
lesson-regions-2-right = Sì. Hai ancora a7 di riserva, per quando finiranno le altre mosse.
lesson-regions-3-ask = Solo tu puoi giocare in d1. Lasciala lì, e trova una mossa che la tenga chiusa.
lesson-regions-3-right = Ben fatto! Una buca chiusa è una mossa di riserva che nessuno può toglierti.

lesson-swindles-title = I raggiri
lesson-swindles-about = Prendi entrambe le caselle di una coppia
lesson-swindles-wrong = Il Bianco risponde in { $reply }. Cerca una mossa dopo la quale non possa giocare nella casella accanto.
lesson-swindles-1-ask = Una buca di due caselle di solito ne dà una a testa. Trova la mossa che te le dà entrambe.
lesson-swindles-1-right = Il Bianco non può giocare in a8, così prendi anche quella. Questo è un raggiro.
lesson-swindles-2-ask = L’angolo fa gola, ma il Bianco risponderebbe lì accanto. Riesci a raggirarlo?
lesson-swindles-2-right = Da a8 il Bianco non ha nulla da girare, ed entrambe le caselle sono tue.
lesson-swindles-3-ask = Guarda le due caselle accanto all’angolo del Bianco. In che ordine puoi giocarle entrambe?
lesson-swindles-3-right = Tutte e due! Prima di iniziare una coppia, controlla se il Bianco può finirla.
