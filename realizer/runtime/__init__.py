"""The engine, its caches, failure messages, result trees and `GrammarView`."""
