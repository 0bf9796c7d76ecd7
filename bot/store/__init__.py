"""The database, and the only SQL. Rows carry JSON documents whose meaning is the caller's business."""

from bot.store.database import Store, Transaction
from bot.store.files import StoreError

__all__ = ["Store", "StoreError", "Transaction"]
