### Games against someone elsewhere.

# The names of people who gave none.
player-friend = Friend
player-opponent = Opponent
player-named-you = { $name } (you)
against-friend = Against a friend
# $name is a character, and $name-is its id, such as fox.
against-character = Against { $name }
# $name is a person’s, which cannot be inflected.
against-person = Against { $name }
against-opponent = Against an unnamed opponent
# Said of a game.
games-by-link = By link
games-imported = Imported

by-link-start = Play a friend by link
by-link-short = By link
by-link-about = After each move you send a link, in any messenger, and your friend sends one back. Hints are off until the end.
by-link-no-clock = A game by link has no clock.
by-link-name = Your friend’s name (optional)
by-link-move-first = Move, then send the link
by-link-send-move = Send your move
by-link-send-invitation = Send the invitation
by-link-send-result = Send the result
by-link-again = Send the link again
by-link-how = Send this link to your friend. It shows them the game as it stands now.
# $color is the friend’s side.
by-link-handover = Once you copy or share it, { $color } can no longer be played on this device.
# It is the friend’s turn, but the link has not been sent.
by-link-unsent = Your friend is next
by-link-waiting = Waiting for your friend’s link
by-link-lost = Your friend wins
by-link-resign = Your friend wins. This cannot be undone.
by-link-row-unsent = Not sent yet
by-link-row-unsent-result = Result not sent yet
by-link-row-waiting = Waiting for a reply

by-link-own = That is your own link. Send it to your friend.
by-link-old = That link is old. This is the game as it stands.
by-link-crossed = You both resigned. You were first, so your friend wins.
by-link-contradiction = That link does not match this game. Nothing was changed.
by-link-unplayed = That link has moves for you that were not made here.
# A button: the player made those moves, on another device.
by-link-played = I made them
by-link-damaged = That link is damaged or cut short. Ask for it again.
