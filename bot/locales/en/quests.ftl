## /quest

refused-no-such-quest = There is no such quest here. `/quest list` shows the library.
refused-quest-name-taken = Someone else has imported a quest named **{ $name }**. Give yours another name, and import it again.
refused-library-is-full = The library is full: it holds { $most } at most. Remove a quest first.
refused-too-many-quests = You have reached your share of this library, which is { $most }. Remove one of your quests first.
refused-quest-is-shipped = That quest comes with Castellan, and cannot be removed.
refused-not-your-quest = Only the person who imported that quest, or a manager, can remove it.
