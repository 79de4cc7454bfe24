import { Router, json } from 'express';
import { z } from 'zod';
import { addBrand, listBrands, removeBrand, rotateBrandKey } from '../../services/brands';
import {
  faviconFrom,
  logoFrom,
  requirePictureSize,
  type PictureFile,
} from '../../services/pictures';
import { knownCaller } from '../callers';
import type { ServerContext } from '../context';

const upload = z.object({ name: z.string().max(255), base64: z.base64() }).optional();
const brandRequest = z.object({
  name: z.string().max(1000),
  logoLight: upload,
  logoDark: upload,
  favicon: upload,
  replace: z.boolean().default(false),
});

function picture(
  file: z.infer<typeof upload>,
  convert: (file: PictureFile) => string,
): string | null {
  if (!file) return null;
  const bytes = Buffer.from(file.base64, 'base64');
  requirePictureSize(file.name, bytes.length);
  return convert({ name: file.name, bytes });
}

/** A user's own brands and the team's. An admin has them all. */
export function brandRoutes(context: ServerContext): Router {
  return Router()
    .use((request, _response, next) => {
      knownCaller(context, request);
      next();
    })
    .get('/', (request, response) => {
      response.json({ brands: listBrands(knownCaller(context, request), context.live.data) });
    })
    .post('/', json({ limit: '9mb', type: () => true }), async (request, response) => {
      const { name, logoLight, logoDark, favicon, replace } = brandRequest.parse(request.body);
      const branding = {
        companyName: name,
        logoSvgLight: picture(logoLight, logoFrom),
        logoSvgDark: picture(logoDark, logoFrom),
        faviconDataUrl: picture(favicon, faviconFrom),
      };
      const { companyName, key } = await addBrand(knownCaller(context, request), branding, replace);
      response.status(201).json({ name: companyName, key });
    })
    .post('/:name/rotate-key', async (request, response) => {
      const { companyName, key } = await rotateBrandKey(
        knownCaller(context, request),
        request.params.name,
      );
      response.json({ name: companyName, key });
    })
    .delete('/:name', async (request, response) => {
      await removeBrand(knownCaller(context, request), request.params.name);
      response.json({ success: true });
    });
}
