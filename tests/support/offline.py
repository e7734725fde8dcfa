"""This bot commits moves with all that its features do on them, and sends nothing."""

from itertools import count

from aiogram import Bot

from tgbot import app
from tgbot.features.play.feature import CARD
from tgbot.services import Services
from tgbot.settings import Settings


class Offline(Services):
    def __init__(self, store, content, clock, seed="seed", **settings):
        seeds = (f"{seed}-{number}" for number in count())
        super().__init__(Settings(**settings), store, Bot("1:none"), content, clock, seeds.__next__, app.FEATURES, CARD)

    def after_move(self, step):
        pass
