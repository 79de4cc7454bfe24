import { Router } from 'express';
import { favoriteSchema, newFavoriteSchema } from '../../core/api';
import { addFavorite, favoritesOf, moveFavorite, removeFavorite } from '../../services/favorites';
import { signedInCaller } from '../callers';
import type { ServerContext } from '../context';
import { HttpError } from '../http-error';

export function favoriteRoutes(context: ServerContext): Router {
  return Router()
    .get('/', (request, response) => {
      response.json(favoritesOf(context.live.data, signedInCaller(context, request).user.id));
    })
    .post('/', async (request, response) => {
      const caller = signedInCaller(context, request);
      response
        .status(201)
        .json(await addFavorite(caller, caller.user.id, newFavoriteSchema.parse(request.body)));
    })
    .delete('/', async (request, response) => {
      const caller = signedInCaller(context, request);
      const { demo_route } = favoriteSchema.pick({ demo_route: true }).parse(request.query);
      await removeFavorite(caller, caller.user.id, demo_route);
      response.json({ success: true });
    })
    .patch('/:id', async (request, response) => {
      const caller = signedInCaller(context, request);
      const { display_order } = favoriteSchema.pick({ display_order: true }).parse(request.body);
      const { id } = request.params;
      if (!favoritesOf(context.live.data, caller.user.id).some((row) => row.id === id))
        throw new HttpError(404, 'You have no favourite with this id.');
      response.json(await moveFavorite(caller, caller.user.id, id, display_order));
    });
}
